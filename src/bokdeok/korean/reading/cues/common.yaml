# How people name each fact. Every list is regular expressions in lower case, divided by ", ", where
#   a space may be absent     _ is a particle, if any     ~ is a few more words of the same sentence
#   @ is the mention itself   <won> <date> <lastyear> <span> <rate> <area> <count> are other mentions
#   <name> is one of the macros below
#
# In the order that they are trusted:
#   never      the mention is not this fact, whatever else says so
#   phrases    settle the role, even for a fact that the tool does not want
#   words      name the mention on either side; `before` and `after` stand only on that side of it
#   hints      count only when the fact is wanted and nothing else has filled it
#   plain      may take a mention with no cue at all; `deals` says for which deals
# Facts given in words, matched against the whole text (a denial turns a yes into a no):
#   says       for each value; `suggests` is the same, but marked as a guess
#   unless     matched at the start of a message in which its words say nothing
# And:
#   instead    facts that take the mention when this one is not wanted
#   of         the fact that this is a change of
#   too_large  a change this big, with nothing for it to change, is the thing itself
#   becomes    the fact that takes a second value
#   presumes_deal  the deal that a tool which wants this fact is about, whatever else is named
#   usual      the sizes that it commonly has, which settle ties
#   units      of a count          bare    what a number with no unit is in
#   per        month or year       adds_up words after which several values are summed
#   twin       the same fact by the other period; `needs_period` if a sum with none is something else
#   earliest   words after which the first of several dates is taken
#   benefit    denying its 감면 or 혜택 denies the fact
#   only_if_wanted  its words mean nothing to a tool that does not want it
#   incidental only names a rule, so it is not pointed out as unused
#   together   shares a date       lean    -1 if a date with no year is past, 1 if it is to come
#   beside     words that its sentence must have, unless a tool or our question asks for it
#   in_a_story the same, but only in a message of several sentences
#   is_own     it is of the writer's household, so not read where another person is the subject
#   may_be_old it is often years back, so a current date does not take its year from it
#   counts_all_with  facts that show a tool to be about a home already owned, so that a count
#              includes that home and `says_of_all` replaces `says`
#   implies    other facts that follow; `if_none` those that follow from zero or "없어요"
# An entry that is no fact has a `kind`, and keeps its numbers from being taken for something else.
macros:
  home: 아파트|빌라|주택|집(?!주인|값)|오피스텔|오피|원룸|투룸|다가구|다세대|단독|상가|토지|매물|신축|구축|분양권
  size: (\(?(전용 )?<area>\)?_)?
  buy: 사(?![는람기실정용업이라무])|사는(?! (중|집))|살(?= (때|건|거|까|예정|생각|경우|수|려))|샀|삽니|매수|매입|구입|구매|취득(?!세)
  joint: ((/|에|,)? (월세?_)?<won>)??
  to: <joint>_(으로|로|까지)[는도]?[\s]?
  mine: 기존|종전|예전|원래|(?<![가-힣])(저희?[는가]?|저흰|나는?|제가?|내가?|전)
  spouse: 남편|아내|와이프|배우자|신랑|신부|여자친구|남자친구
  kin: 부모|어머[니님]|아버[지님]|엄마|아빠|장[인모]|시댁|처가|친정|할머니|할아버지|(?<![가-힣])(형|딸)|누나|언니|오빠|동생|아들|삼촌|이모|고모|친구|지인
  # Each of these holds the mention: it is a difference, a part of a sum, or money between relatives.
  difference: '@_(넘게|가까이|이상|정도)? (더)? (올랐|올라[서도]|뛰[었어]|떨어[졌져]|빠[졌져]|내렸|내려[서도갔]|모자[라란랍]|부족|(많|적)게 (적|[써썼]|나))'
  part: (보증금|전세금?|월세|집값|매매 대금)(의)? (중(에서?)?|가운데|일부[인로]?)_@
  handed: (<kin>)(님|어른)?((한테|에게|께)서?|로부터)_@(?!_(에|으로|짜리|<home>))
  given: (<kin>)(님|어른)?(이|가|께서|에서) @(?=[을를]?(?!에|짜리|으로)~(보내|보태|빌려|지원|주[셨신시]|해 [주줬]))
  saved: '@_(넘게|가까이)? (모았|모아|모은|모음|저축|모여)'
  outlay: 이자|원리금|관리비|수리비|복구비|견적|공과금|보험료|할부금?|생활비|학원비|병원비|양육비|용돈
  monthly_sum: (?<![가-힣])월 @(?!_(에|/) <won>)
  paired: '[\d천백억만원]\s?(에|/)\s?(월\s?)?[\d일이삼사오육칠팔구십백]'

deal:
  says:
    sale: 매매(?!가[가는]? 모), 매수(?!인), 매도(?!인), 매입, 구입, 구매, (?<!세\s)호가, 사려[고는], 샀, 살 (때|건데|예정), 사면, 집[을]? 사는데, 팔(았|아요|려|면|\s?때)
    jeonse: (?<!반)전세(?!사기|권|\s?사기|\s?끼|\s?안고), 올전세
    wolse: (?<!전)(?<!나머지\s)(?<!나머지[는를]\s)월세(?!\s?없), 반전세, 사글세, 반월세
deposit:
  words: 보증금(?!으로), 전세 보증금, 전세(금|가격?|값)?(?! 자금), 반전세, 임차 보증금, 월세 보증금, 전셋(값|집), 보증(?!금|료|보험|기간|\s?(가입|한도))
  before: 보증금으로, 임차인(?=\s?<won>), 보(?=\s?<won>)(?<![가-힣]보)
  phrases: "@_(짜리)? <size><home>(에|의)? 전세(?!~<won>)(?! (끼|안고|대출|놓|주)), 전세금?_@_반전세로 (돌|전환|바[꾸꿔꿀꾼])"
  hints: "@_(짜리)? <size>(<home>|방), @_(짜리|에) (살|들어|계약), @_(못|안) (돌려)? (받|줘|주), (<mine>|지금|현재)_@, <home>_<size>_@"
  plain: true
  deals: [jeonse, wolse]
  bare: eok
  usual: [1000000, 10000000000]
  becomes: new_deposit
  never: >-
    <difference>, <part>, <handed>, <given>, (보증금|전세금)에서 @(?=~(빼|뺀|제하|까|깐|공제|떼)), 보다 @, @_(준 적|보태|융통),
    (보증금|전세금?)[을를] @_(더)? 올[려리린], (요즘|주변|같은 (단지|동|평형)) 전세(가|는|\s?시세)_@,
    <monthly_sum>, <won>_에서 @_(더)? 올[려리린], @ (밖에|만|까지[만는]?|[은는]) (겨우)? (마련|준비)(했|됐|해 [놨뒀]| 못| 안)
  in_a_story: 보증, 전[세셋], 월세, 임[대차], 세입자, 세[를]? (놓|주|줬), <paired>, 계약, 돌려, 묶
  says: {0: 무보증}
rent:
  words: (?<![전반])월세(?!로|\s?(전환|환산)), 월 차임(?!으로), 차임, 월? 임대료, 월 임차료, 방세, 집세, 사글세, 연세
  before: 월세로, (?<![가-힣])월(?=_<won>), 매달, 매월, 달에, 다달이
  hints: "@ 씩, @_(내|냈|낸), (<mine>)_@"
  plain: true
  deals: [wolse]
  per: month
  usual: [50000, 9000000]
  twin: yearly_rent
  becomes: new_rent
  never: >-
    <difference>, <handed>, (밀린|연체된?|미납된?) (월세|임대료|차임)_@, 주변 월세[가는] @, (보증금|전세금)_(<won>)?에서 @(?=~(빼|뺀|제하|까|깐|공제|떼)),
    (<outlay>)(으?로|만|까지)?_(매달|매월|한? 달에|다달이|월)?_@(?!_(포함|별도))
  in_a_story: 월세, 차임, 임[대차]료, [방집연]세, 사글세, 보증금, 전세, 세[를가는]? (놓|주|줬|내|받), 갭 투자, <paired>, (?<![가-힣\d])월 \d, 원룸, 투룸
  implies: {deal: wolse}
  says: {0: "(?<!반)전세[^.,]{0,10}(끼고|낀|안고), 갭 투자"}
price:
  words: 매매(가격?|대금|금액|가액)?, 집 값, 집 가격, (주택|아파트|빌라|거래) (가격|가액|금액|가(?![가-힣]{2})), 분양가, (kb )?시세, kb, 시가(?!표준), 감정가, 실거래가, 호가, 매가
  before: 가격, 자가, 건물(값|\s?가격)?(?=[은이])
  hints: >-
    @_(짜리|대)? <size><home>, @ 짜리, @_(에|으로|주고) (<home>_)?(손해 보고|급매로)? (팔|매도|거래|처분|내놓|내놨|깎았), <home>_<size>_@,
    @ [가-힣]{2,4} <home>, <area>\)?_@, @ \(?(전용 )?<area>
  plain: true
  deals: [sale]
  bare: eok
  usual: [10000000, 100000000000]
  phrases: 대출 @ (짜리)? <home>(?!_(<won>|값|사|살)), @_에 (<home>_)?(팔기로|사기로|(매[수도])하기로)
  never: <difference>, <part>, <handed>, <given>, (전|월)세 (시세|호가)_@, @_(보태|융통), <date>_에 @_(에|주고) (<bought>)(?=.{0,12}지금)
official_price:
  words: (공동주택|주택)? 공시 (가격|지가|가액|가), 공시, (공동|개별) 주택 가격, 기준 시가, 시가 표준액?
  bare: eok
  plain: true
  hints: 공시.{0,20}<won>.{0,12}@
  adds_up: 종부세, 종합 부동산세
  never: <difference>
area:
  words: 전용 (면적)?, 면적, 크기
  plain: true
  usual: [8, 400]
  hints: '@_(<home>|이하|초과|미만|넘), <home>_\(?@, <won>_(짜리)? \(?@'
home_type:
  says:
    apartment: 아파트, apt, 주상복합
    villa: 빌라, 다세대, 연립
    detached: 단독 (주택|집), 단독(?! (명의|세대|소유|으로|·|/|\s?다가구)), 전원주택
    multi_household: 다가구
    officetel: 오피스텔, 오피(?![가-힣]), 아파텔
    non_housing: (?<![가-힣])상가(?! 주택), 토지(?! 거래), 사무실, 점포, 공장, (?<![가-힣])땅(?![가-힣]{2}), 비주택
contract_date:
  may_be_old: true
  words: 계약(?!금|[을를은이]? (해[지제]|끝|취소|파기|[안못]\s))(일자?|\s?체결일?|한\s?날|서\s?(쓴|작성))?(?!서[를을]? (다시)? (보|봤|확인|찾)|서[상에엔])(?! (기간|마지막|만료|만기|종료|끝|시작|해지|갱신|[이은] (끝|만료|종료))), 재계약, 체결, 갱신 계약
  hints: "@_에?~(계약(했|하|해(?![지제])|한|할|서_(쓰|썼|쓴|작성))|도장|사인|갱신(했|됐|한|된))"
  never: "@_에? (이미|벌써)? (끝[나났납]|만료|종료|남았), @_에? 계약금(?!~계약), @_에? 계약서[를을](?!~(쓰|[썼써쓴]|작성|도장|사인|서명))"
  plain: true
  together: true
  lean: -1
homes_owned:
  before: 보유 주택 수?, 주택 수, 가진 집
  hints: "@_(더)? (있|보유|가지|갖|소유|가진), (?<!새로)(?<!새로\\s)@(?!_(더|추가|째|<buy>|장만|마련))"
  units: [채]
  is_own: true
  never: "@ 만 남[기겨길]"
  says:
    0: >-
      무주택, (집|주택)[은는이도]? (하나도|아직|따로)? 없, 다른 (집|주택)[은는이도]? 없, (?<![\d])1 주택(?!자|\s?(보유|소유|있|인데.{0,40}(더|추가|갈아)|\s?처분)),
      1 주택자?[이가]? (되|돼|됩), 이 집 (하나|한 채)(뿐|만), 집[을]? 산 적[이은]? 없, (다|전부|모두) (팔고|팔아서|팔았고|처분하고) (지금|현재)[은는]? 없
    1: >-
      (?<![\d])1 주택(자(?=인데|이고|고|예요|입니다|가.{0,30}(더|추가))|\s?(보유|소유|있)|(?=\s?처분)|인데(?=.{0,40}(더|추가|갈아))), 일시적 2 주택, 2 주택(째|자?[이가]? (되|돼|됩)),
      (집|주택|아파트)[이가]? 하나 (있|보유), (두|2) (번째|채째) (집|주택|아파트)?, 갈아타
    2: 3 주택(째|자?[이가]? (되|돼|됩)), (세|3) (번째 (집|주택|아파트)|채째), 2 주택(자(?=인데|이고|가.{0,30}(더|추가))|\s?(보유|소유)|인데(?=.{0,40}(더|추가)))
    3: 4 주택(째|자?[이가]? (되|돼|됩)), (네|4) (번째 (집|주택|아파트)|채째), 3 주택(자(?=인데|이고|가.{0,30}(더|추가))|\s?(보유|소유)|인데(?=.{0,40}(더|추가)))
  suggests:
    0: 다주택자?[은는이가]? 아[니닌님닙]
    1: 다주택, (한 채|하나) (더|또) (사|살|샀|매수), 1 주택자, 유주택, 무주택자?[은는이가]? 아[니닌님닙], 2 주택(?!자), 기존 (집|주택), (집|주택)[은는이]? 있(?!는 곳)
    2: 2 주택자, 3 주택(?!자)
    3: 3 주택자, 4 주택(?!자)
  counts_all_with: [tax_year, capital_gain]
  says_of_all:
    0: (?<!\d)1 주택, 일주택, (다른|딴) (집|주택)[은는이도]? 없, (집|주택)[은는이]? 하나(?![가를]? (더|또)), (?<![가-힣])한 채(뿐|만(?! 남[기겨길])|밖에)
    1: (?<!\d)2 주택, (집|주택)[이가]? 하나[가]? (더|또) 있, (?<!\d)1 주택자?[은는이가]? 아(님|닙|닌|니(?![고라]))
    2: (?<!\d)3 주택
    3: (?<!\d)4 주택
    4: (?<!\d)5 주택
first_home:
  benefit: true
  says:
    true: (태어나서|난생|평생) (처음|첨), 첨(으로)? (집|아파트)[을를]? (사|살), 집[을]? 첨, 생애 (최초|첫|처음) ((주택|내 집|집)(?![은이]? 없))?, 생초, 첫 (집|주택|내 집), 처음(으로)? (집|주택|아파트|내 집)[을를]? (사|살|샀|구|마련), (집|주택)[을를은]? 처음, (아파트|빌라)[을를]? 처음(으로)? (사|샀|구입|매수), 처음 사는 (집|거), (가져|사|소유해) 본 적[이은도]? 없, 처음(?=[은이]? 아[니닌님])
    false: (예전|전|과거)에 (집|주택)[을를이]? (가|있었|소유|샀|팔), (가져|사|소유해) 본 적[이은도]? 있
  implies: {homes_owned: 0}
selling_old_home:
  says:
    true: 일시적 (1 (가구|세대))? 2 주택, 처분 (조건|예정|약정|할|하고), (기존|살던|종전) (집|주택|아파트).{0,20}년 (안|내|이내)에 (팔|처분|매도), (기존|살던|지금|종전|원래) (집|주택|아파트)[은는을를]?.{0,10}(팔(?=[고거려아면지기]|\s)|처분|매도), 갈아타
    false: (?<![가-힣])(?<!아직\s)(안|못) (팔(?![렸리려])|판|처분), 집[은을]?[안못] 팔, (팔|처분하|매도하)지[는도]? [않못], (처분|매도)[은는을를]? [안못] [하함해할합], (처분|매도) 없이, (팔|처분할) (생각|계획)[은이도]? 없, 계속 (보유|갖고|가지고), (집|주택|아파트)[은는을를]? (그대로)? (두고|놔두|유지)
regulated_area:
  says:
    true: 조정 (대상)? 지역, 규제 지역, 투기 과열 (지구)?, 투과지구, 조정 대상
    false: 비 (조정|규제) (대상)? (지역)?
income:
  words: 연봉, (연|연간|월|합산|부부|가구|근로)? 소득(?!세|공제), 총 급여액?, 급여, 월급, (연|월)? 수입, 부부 합산, 세전
  before: 합산, (둘이|부부) 합[쳐치]서?, 맞벌이, 외벌이
  twin: monthly_income
  phrases: (<spouse>)_(연봉|소득)_<won>(이고)?,? (저|제|나)_@, (?<![가-힣])(저|제|나|내)_@(?=_,? (<spouse>)_<won>~(벌|버는|법니|연봉)), (연봉|소득)_(저|제|본인|나|내)_@, (연봉|소득)~(<spouse>)_<won>[^.?]{0,6}(저|제|본인|나)_@, @_(벌|버는|법니)(?!(었|었는데)? (양도|차익))
  never: <saved>, <difference>, <handed>, <given>, (모은|모아 둔|모아 놓은) (돈|건|게)_@, @(이었|였)(는데|다가|지만)
  per: year
  adds_up: <spouse>, 각각, 부부(?! 합산)
  usual: [1000000, 2000000000]
age:
  before: 나이, (?<![가-힣])만(?=\s?<won>)
  hints: (?<![애이기들딸녀째])(?<![애이기들딸녀째][\s가는은])(?<![애이기들딸녀째][가는은]\s)@(?!에|\s?때|부터)
  units: [세]
newlywed:
  benefit: true
  says:
    true: 신혼 (부부)?, 예비 부부, 결혼 (예정|앞두|앞둔), (결혼|혼인)(한 지)? [1-6] 년, (결혼|혼인)한 지 \d+ (개월|달), (작년|올해|재작년|지난 달)에? 결혼
    false: 미혼, 싱글, 독신, 1 인 가구, (결혼|혼인)(한 지)? ([89]|[1-4]\d) 년
newborn:
  benefit: true
  says:
    true: 신생아, 출산(?![을이은]? (예정|계획|앞두|앞둔|하면|할|전)), (작년|올해|최근|지난 달|얼마 전)에? (애|아이|아기|첫째|둘째)[가를]? (낳|태어), 갓난
  # One who is expecting names the 신생아 loan too.
  unless: (?![\s\S]*(낳았|낳은|태어났|태어난|출산[을]? (했|한)|생후|돌 (지난|된|쟁이)))[\s\S]*(임신|만삭|태아|예정일|출산[을이은]? (예정|앞)|태어[날나])
children:
  words: (미성년)? 자녀 수?, 아이들?, (?<![가-힣])애들?(?![가-힣]{2}), 아기, 자식, 아들, 딸
  adds_up: 아들.{0,8}딸, 딸.{0,8}아들
  units: [명, 자녀]
  usual: [0, 9]
  says:
    0: 무자녀, 딩크
    1: 외동, (?<![\d])1 자녀
    2: (?<![\d])2 자녀, 두 (자녀|아이)
    3: (?<![\d])3 자녀, 세 (자녀|아이)

other_amount:
  kind: won
  words: (다른|기타|그 외) (소득|수입), 관리비, 가?계약금, 중도금, 권리금, 위약금, 수리비, 이사비, 보험료, 주차비
  before: 잔금, 평당, 갭
earlier_amount:
  kind: won
  phrases: >-
    @_(에 계약했|에 내놨|이었|였)다가(?=~(<date>~)?<won>_(으로|로|에)? (됐|되었|깎|최종|계약|팔)), 호가_@(?=~<won>_(에|으로|로)),
    @_(다|전부|이미|모두){1,2} (갚았|상환했|말소), @_(에|내고)? (사는데|살다가|살고 있는데)~<won>~(옮|이사|가려)
other_fee:
  kind: won
  before: 복비, (중개)? (수수료|보수), 취득세, 인지[세대]?, 양도세, 종부세, 보증료, 부가세, 이자, 세금
  usual: [0, 30000000]
other_tax:
  kind: won
  phrases: (양도세|취득세|종부세|재산세|세금)_@ (이?라[는던고네]|나[왔온]|냈)
other_date:
  kind: date
  words: (전세)? 대출 만기, (적금|예금|보험) 만기, 생일, 준공, 사용 승인, 발표, 시행, (소장|지급 명령)[을은]? (접수|제출|신청)
  phrases: "@_(에|까지)? (준다더니|준다고|준다 해|주기로|주겠다)(?=~<date>)"
as_of_date:
  kind: date
  phrases: "@_기준"
  instead: [conversion_date, tax_year]
other_length:
  kind: months
  phrases: "@ 전(?![세입])"
other_count:
  kind: count
  phrases: "@_(있다가|있었|갖고 있다가|가지고 있다가)~(다|전부|모두) (팔|처분), (?<![가-힣])이 집_@ (뿐|만|밖에)"
other_area:
  kind: square_metres
  before: 대지 (면적|지분)?
other_rate:
  kind: percent
  words: 지분, 기준 금리
named_rate:
  kind: percent
  words: 부가세, 부가가치세, vat
  phrases: "@_(상한|룰|제한|한도|초과|넘|이내|보다)"
  incidental: true

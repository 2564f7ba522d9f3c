# How people name each fact. Every list is regular expressions in lower case, divided by ", ", where
#   a space may be absent     _ is a particle, if any     ~ is a few more words of the same sentence
#   @ is the mention itself   <won> <date> <lastyear> <span> <rate> <area> <count> are other mentions
#   <name> is one of the macros below
#
# In the order that they are trusted:
#   phrases    settle the role, even for a fact that the tool does not want
#   words      name the mention on either side; `before` and `after` stand only on that side of it
#   hints      count only when the fact is wanted and nothing else has filled it
#   plain      may take a mention with no cue at all; `deals` says for which deals
# Facts given in words, matched against the whole text (a denial turns a yes into a no):
#   says       for each value; `suggests` is the same, but marked as a guess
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
  phrases: 대출 @ (짜리)? <home>(?!_(<won>|값|사|살))
official_price:
  words: (공동주택|주택)? 공시 (가격|지가|가액|가), 공시, (공동|개별) 주택 가격, 기준 시가, 시가 표준액?
  bare: eok
  plain: true
  hints: 공시.{0,20}<won>.{0,12}@
  adds_up: 종부세, 종합 부동산세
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
  words: 계약(일자?|\s?체결일?|한\s?날|서\s?(쓴|작성))?(?!서[를을]? (다시)? (보|봤|확인|찾)|서[상에엔])(?! (기간|마지막|만료|만기|종료|끝|시작|해지|갱신|[이은] (끝|만료|종료))), 재계약, 체결, 갱신 계약
  hints: "@_에?~(계약(했|하|해|한|할|서)|도장|사인|갱신(했|됐|한|된))"
  plain: true
  together: true
  lean: -1
homes_owned:
  before: 보유 주택 수?, 주택 수, 가진 집
  hints: "@_(더)? (있|보유|가지|갖|소유|가진), (?<!새로)(?<!새로\\s)@(?!_(더|추가|째|<buy>|장만|마련))"
  units: [채]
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
    0: (?<!\d)1 주택, 일주택, (다른|딴) (집|주택)[은는이도]? 없, (집|주택)[은는이]? 하나, (?<![가-힣])한 채(뿐|만|밖에)
    1: (?<!\d)2 주택, (?<!\d)1 주택자?[은는이가]? 아(님|닙|닌|니(?![고라]))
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
  phrases: (?<![가-힣])(저|제|나|내)_@(?=_,? (<spouse>)_<won>~(벌|버는|법니|연봉)), (연봉|소득)_(저|제|본인|나|내)_@, (연봉|소득)~(<spouse>)_<won>[^.?]{0,6}(저|제|본인|나)_@, @_(벌|버는|법니)(?!(었|었는데)? (양도|차익))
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
    true: 신생아, 출산(?! (예정|계획)), (작년|올해|최근|지난 달|얼마 전)에? (애|아이|아기|첫째|둘째)[가를]? (낳|태어), 갓난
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

macros:
  # What follows makes the words a supposition, a question, or the other side's claim.
  repairsreal: (?![가-힣]{0,3}(면|는지|은지|인지|나요|까요|까 봐|다가도))(?![가-힣\s]{0,9}\?)
  repairsunclaimed: (?![가-힣\s]{0,9}(라고|라며|라면서|래요|랍니|라네|라는데|다고|다며|다면서|대요|답니|다네|다는데|우[기겨깁]|주장|탓))
  repairsleak: 누수|(물|비)[이가]? (계속|자꾸|또|줄줄|뚝뚝|조금씩)? (새|샌|샙|샜|세[요서고는]|떨어[져지집]|스며)|침수|물바다
  repairsplant: 보일러|온수기?|난방|에어컨|냉난방기|세탁기|냉장고|인덕션|가스 레인지|후드|환풍기|변기|배수구|하수구|배관|차단기|인터폰|도어락
  repairsowner: (집 주인|임대인|건물주|주인)(분|님)?
  repairslost: (쯤|정도|가량)?[을를은는이가]? (아예)? (못 (써|쓰|씁|씀|썼)|쓸 수[가]? 없|사용[을]? 못)
  repairsmend: 수리|수선|교체|공사|조치|방역|보수

repairs_defect:
  says:
    # Mould that comes with a leak is the leak's doing, so the leak takes both.
    leak: >-
      (<repairsleak>)<repairsreal>(?![는가도]? (아니|아닌|없))[^?]{0,90}곰팡이, (<repairsleak>)<repairsreal>
    mould: >-
      (곰팡이|곰팽이|결로)(?![가도는]? (생기|피|나)면)(?![^?]{0,90}(<repairsleak>)(?![는가도]? (아니|아닌|없)))
    equipment: >-
      (<repairsplant>)[가이도는은]? (갑자기|또|아예|자꾸|계속|완전히?)? (고장|망가|먹통|나갔|맛이 [가갔]|막[혀혔힘]|역류|안 (돼|되|됩|됨|켜|나[와오옵]|돌아|내려)|작동[을이]? 안)<repairsreal>,
      (뜨거운|따뜻한|더운) 물[이도]? 안 나[와오옵]<repairsreal>, 누전<repairsreal>
    frozen: 동파(?! (방지|예방|조심))<repairsreal>, (얼어서?|얼었다가) 터[졌져진]<repairsreal>, (수도|배관|보일러|계량기)[가이]? (꽁꽁)? 얼(었|어)<repairsreal>
    pests: (바퀴 벌레|바퀴|빈대|벌레|(?<![가-힣])쥐|개미)[가도]? (너무|계속|자꾸|매일)? (나[와오옵왔]|많|들끓|출몰|돌아다)<repairsreal>
    minor: (전구|형광등|건전지|배터리|샤워기 (헤드|줄|호스))[가이]? (하나)? (나[가갔]|닳|다 [됐돼]|깨[졌져]|고장|교체), 소모품(이에요|입니다|이요)
    structure: (벽|천장|창문|창틀|새시|샷시|현관문|타일|마루|셔터)[이가에]? (금이|균열|갈라|내려앉|무너|안 닫|들[떴떠뜨]|떨어[졌져]|뒤틀)<repairsreal>
repairs_cause:
  says:
    building: >-
      (낡아서|오래[돼되]어?서|노후(화|돼서|되어|로|라|\s?때문)|삭아서|부식|수명이 다)<repairsreal>,
      (단열|방수|시공|외벽|옥상|공용 배관|건물|구조적?)[이가]? (자체)? (불량|문제|하자|균열|크랙|안 [돼되])<repairsreal>,
      (탑층|꼭대기 층|맨 위층|최상층|옥탑)(?=[^?]{0,40}(천장|빗물|비만|비가 [새샙샌]))
    neighbour: >-
      (윗집|위층|윗층|옆집) (화장실|욕실|배관|보일러|베란다|싱크대|방수층?)? (때문|문제|누수|[이가] 원인|에서 (물이)? (새|샌|샙|샜|내려|터))<repairsreal>(?![가-힣\s]{0,6}(모르|같|수도))
    tenant: >-
      (제가?|내가|저희 (애|아이)가|세입자[가의]?) (실수|부주의)(?![가-힣]{0,2} 아[니닌닙])<repairsreal><repairsunclaimed>,
      (제가|내가|아이가|애가|세입자가) [가-힣\s]{0,8}(깨뜨렸|깨트렸|부쉈|망가뜨렸|고장 냈)<repairsreal><repairsunclaimed>
repairs_told:
  says:
    true: >-
      <repairsowner>(한테|에게|께)[는도]? [가-힣\s]{0,12}?(말했|말씀 드렸|알렸|얘기 했|이야기 했|연락 (했|드렸)|전화 (했|드렸)|문자[를도]? (했|보냈)|카톡 (했|보냈)|사진[을도]? 보냈|요청 했)(?<!안\s..)<repairsreal>,
      (고쳐|(<repairsmend>) 해) (달라고|달랬)[가-힣\s]{0,8}?(했|더니|는데)<repairsreal>
    false: >-
      <repairsowner>(한테|에게|께)[는도]? (아직)? (말|얘기|연락)?[은는을도]? (아직)? (안|못) (했|알렸|드렸|함), 아직 <repairsowner>[은는]? (몰라|모릅|모르),
      아직 (말|얘기)[은는을도]? (안|못) (했|함), 아직 안 알렸
repairs_refused:
  implies: {repairs_told: true}
  says:
    true: >-
      (안|못) 고쳐 (줘|주|준|줍|줌|줬)<repairsreal>(?![가-힣]? [되돼]), (<repairsmend>)[를는도]? (안|못) 해 (줘|주|준|줍|줌|줬)<repairsreal>(?![가-힣]? [되돼]),
      (고쳐|(<repairsmend>)[를는도]? 해) 주(지|질|지를|지도) 않<repairsreal>, (<repairsmend>)[를는]? (계속|자꾸)? (거부|거절|미루|미뤄|미룹)<repairsreal>,
      알아서 (고치|고쳐 쓰|하)(래|라고|라네|랍니|라는), (자기|본인) (책임|소관)[이은]? 아니(래|라고|라네|랍니|라는), 나 몰라라, 차일피일
    false: (바로|내일|곧|다음 주에?|이번 주에?) (고쳐|(<repairsmend>) 해) (준대요|준답니다|주기로 했어요|주신대요)
repairs_use:
  says:
    usable: (살|지낼|쓸|영업할) (수는 있|만은? [해하합])<repairsreal>, (사는|지내는|생활하는|영업하는) 데[는에]{0,2} (큰)? (지장|문제)[은는이]? 없<repairsreal>
    partly: >-
      (방 하나|방 한 칸|작은 방|안방|(?<![가-힣])주방|부엌|화장실|욕실|창고|일부|절반|한쪽)[을를은는]? (아예|통째로)? (못 (써|쓰|씁|씀)|쓸 수[가]? 없|사용[을]? 못)<repairsreal>
    unusable: >-
      (도저히|아예|전혀|사람이) (살|지낼|생활할|거주할) 수[가]? 없<repairsreal>, (거주|생활|영업)[이가]? (아예|전혀)? 불가<repairsreal>,
      (영업|장사)[을를]? (아예|전혀) 못<repairsreal>, (모텔|호텔|찜질방|친구 집)에서 (자고 있|지내|생활)<repairsreal>
repairs_paid:
  says:
    true: >-
      (제 돈|내 돈|사비|자비|제 카드|세입자 돈)(으로|로|\s?들여서?|\s?주고) (먼저|일단)? [가-힣\s]{0,8}?(고쳤|갈았|(<repairsmend>|결제) 했)<repairsreal>,
      (수리비|교체비|공사비)[를는]? (제가|세입자가) (먼저|일단)? (냈|결제 했)<repairsreal>, 세입자가 (먼저|직접|맘대로|마음대로) (고쳤|고치고|고쳐 놓고)<repairsreal>
repairs_share:
  says:
    quarter: ((4|사) 분의 (1|일)) <repairslost><repairsreal>
    third: ((3|삼) 분의 (1|일)) <repairslost><repairsreal>
    half: (절반|반쪽) <repairslost><repairsreal>
    two_thirds: ((3|삼) 분의 (2|이)) <repairslost><repairsreal>

macros:
  fee: 복비|중개 (수수료|보수|비|료)|수수료
  sell: 팔(?![십천백])|판(?=[다매]|\s)|파는|매도|양도(?!세|\s?소득|\s?차익)|처분|매각
  bought: 샀|사서|산(?= (집|아파트|빌라|주택|거|건|게|오피|1|<count>|\s))|(매수|매입|취득|구입|구매)(?!세)|분양 받

demanded_fee:
  before: <fee>
  phrases: "@_(<demand>)"
  hints: "@_(냈|줬|받[았겠아는]|청구), (중개사|부동산|중개인)[가이]?(에서)?~@"
  usual: [10000, 30000000]
  in_a_story: <fee>, 중개, 부동산, 실장, 소장
demanded_fee_rate:
  words: 요율, <fee>
  plain: true
  usual: [0.01, 5]
vat_included:
  says:
    true: (부가세|부가가치세|vat)[은는도를가]? (\d+ %)? [을를]? (까지|포함|합[쳐해친치하]|넣|붙[이여인은으]|더[하해한]|얹)
    false: (부가세|부가가치세|vat)[은는도를가]? (\d+ %)?[은는]? (별도|빼|뺀|제외|따로|미포함|불포함|없이)
simplified_taxpayer:
  says: {true: 간이 (과세자?|사업자), false: 일반 (과세자?|사업자)}
office_use:
  says:
    true: 업무용, 사무실(로|용), 사무용, (부엌|주방|욕실|화장실)[이가은는도]? 없
    false: 주거용, (부엌|주방|욕실|화장실)[이가은는도]? (다|모두)? (있|갖|딸)
is_company:
  says: {true: (?<!중개)(?<!중개\s)(?<!세무)(?<!법무)법인, false: 개인 명의}
inherited:
  says: {true: "상속, 물려 (받|주셨), 돌아가[셨시신], 별세, 작고하, 유산, (<home>)[을를]? 남[기겨](셨|고|주셨|신)"}
gifted:
  says: {true: "증여(?!(로)? (받은)? (돈|현금|자금))"}
presale_right:
  says: {true: "분양권, 입주권"}
joint_owners:
  says: {true: "공동 (명의|소유), 지분 (반반|절반|\\d), (<spouse>)(이?랑|[와과]) 반반", false: 단독 (명의|소유)}
depopulating_area:
  benefit: true
  says: {true: 인구 (감소|소멸) (지역)?}
claims_relief:
  benefit: true
  says:
    true: 감면(?=[은는을이도]? (받[으아고을는았]|적용|후))
    false: 감면 (혜택|대상)?[은는을이도]? (따로|전혀)? (없|안 받|못 받|빼|제외|x|미적용|전(?![세용])|아[니닌님]|안 [되돼]|적용 (안|전|없))
will_live_in:
  says:
    true: 실거주, (들어가|직접) (살|거주)
    false: 갭 투자, 갭으로, 전세[를]? (끼|낀|안고), (월|전)?세[를]? (놓|줄|주려), 투자(용|\s?목적), 임대 (목적|놓|용)
tax_year:
  kind: date
  hints: "@_(분|귀속)? (재산세|종부세|종합 부동산세|보유세|세금)(?!_<won>), ^(그럼|그러면)? @[은는에엔]{0,2}[요?]*$"
  year_suffices: true
last_official_price:
  phrases: >-
    <won>.{0,20}(<lastyear>|전년도?)[의엔에는은도]{0,2} (공시 (가격|지가|가)?)?_@, (<lastyear>|전년도?)[의엔에는은]{0,2} (공시 (가격|지가|가)?)?_@(?=.{0,20}<won>),
    공시 (가격|지가|가)?_@_에서 (<date>_)?<won>
  hints: (<lastyear>|전년도?)[의엔에는은]{0,2}_@
  bare: eok
urban_area:
  says:
    true: 도시 지역(?!분)
    false: 비 도시 지역, 도시 지역분[은는]? (빼|제외|없), 농림 지역, 관리 지역
purchase_price:
  words: (취득|매입|매수|구입|구매) (가격|가액|금액|가(?![가-힣]{2})), 산 (가격|금액|값), 살 때 가격, (매수|매입|취득)(?![세인자])
  before: 살 때, 산 (건|게)
  phrases: "@_(에|으로|주고|짜리를?)? (<home>_)?(<bought>)(?!(?<![서고])_(<won>|가|금액))"
  hints: 분양가_@, @_(에서|→|->) <won>, @_(에|으로|주고) (<home>_)?(<buy>)
  instead: [price]
  usual: [10000000, 100000000000]
  bare: eok
selling_price:
  kind: won
  words: (양도|매도|판매) (가격|가액|금액|가(?![가-힣]{2})), 판 (가격|금액|값), 팔 (가격|금액), 매도(?![인자]), 양도(?![세새인]|\s?소득|\s?차익)
  phrases: <won>_(에|주고) (<bought>)~@_에 (<sell>), (<bought>)_(<won>|고|는데)?,? (지금|이번에|현재)_@_에 내[놨놓]
  instead: [price]
  usual: [10000000, 100000000000]
old_home_price:
  kind: won
  phrases: "@_(에|짜리)? (팔고|처분하고)~<won>~(<home>|갈아|사려|살 (수|건|거)|매수하)"
capital_gain:
  words: (양도|시세|매매)? 차익, 프리미엄, 양도 소득(?! 세)(금액)?
  hints: "@_(올랐|올라서|오른|벌었|남았|남아|남기|먹|이익|이득)"
sale_expenses:
  words: (필요)? 경비, 부대 비용, 자본적 지출
  phrases: (취득세|<fee>|수리비|인테리어|샷시|확장)~@(?=_(들었|들어|들고|썼|쓰고|나갔))
  before: 비용
purchase_date:
  may_be_old: true
  words: (취득|매수|매입|구입)(일자?|\s?시기)?(?!세|\s?가), 산 (날|건|게)
  after: 샀, 사서, 산 (집|아파트|빌라)
  hints: "@_에?~(<won>~)?(<area>~)?(<bought>)"
  lean: -1
  year_suffices: true
sale_date:
  words: (양도|매도)(일자?|\s?시기)?(?!세|\s?(가|소득|차익)), 파는 날, 판 (날|건|게)
  after: 팔[았면려고아], 파는
  hints: "@_에?~(<won>~)?(<sell>), @_에? 잔금"
new_home_date:
  may_be_old: true
  words: (새|신규|새로 산|두 번째) (집|주택|아파트)[은는을를]? ((취득|매수|잔금)일?|(산|취득한|매수한) (날짜?|건|게|때))?
  phrases: "@_에? (새|신규|두 번째|다른) (집|주택|아파트), (새|신규) (집|주택|아파트)_@(?!_에? (입주|전입|이사|만기|만료))"
  lean: -1
months_held:
  words: 보유 (기간)?, 소유 (기간)?
  phrases: (산|매수한|취득한|구입한) 지 @, @_(동안|간|넘게)? (갖고|가지고|들고)
  hints: "@_(만에|뒤에?|후에?|안에|됐|된|지나|채[우워운웠])"
  instead: [horizon]
  plain: true
  together: true
months_lived:
  words: 실?거주 (기간)?, 산 기간
  after: 살았, 살고, 살지, 살다, 사[신셨]
  instead: [months_paid, horizon]
  together: true
  says:
    0: (산|거주한|살아 본|실거주한) 적[은이도]? 없, 실?거주[는은를]? (안 [했함하한]|없|x|하지 않|못 [했함]), 안 살았, 살지[는]? 않, [미비]거주(?!자)
regulated_when_bought:
  says:
    true: (살|취득|매수|매입|구입)[할]? (때|당시|시)[엔에는도]{0,2} (조정|규제) (대상)? (지역)?, (조정|규제) (대상)? (지역)?(일|이었을|이던) (때|당시)
    false: (살|취득|매수|매입|구입)[할]? (때|당시|시)[엔에는도]{0,2} 비 (조정|규제), 비 (조정|규제) (대상)? (지역)?(일|이었을|이던|에서)? (때|당시|샀|산|취득)
  suggests:
    true: 조정 (대상)? 지역
    false: 비 (조정|규제) (대상)? (지역)?
good_landlord:
  says: {true: 상생 임대}
lives_abroad:
  says: {true: "비거주자, 이민, 영주권, 해외(에|에서)? (거주|살|체류)"}

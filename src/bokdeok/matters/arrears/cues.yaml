macros:
  # What follows makes the words a supposition or a question.
  arrearsreal: (?![가-힣]{0,3}(면|는지|은지|인지|나요|까요|까 봐))(?![가-힣\s]{0,9}\?)
  arrearsrent: 월세|차임|임대료|방세|집세|가게세|임차료
  arrearsowed: (밀렸|밀려(?![도야])|밀림|밀린(?! (적|경우|다[면고]))|밀리[고는네]|(연체|미납)(?!\s?(시|하면|되면|이면|해도|해야|돼야|돼도|한 적|된 적|이자|료|기준)))(?!으?면|을 때|다면|던 적|었던)
  arrearsunpaid: (안|못) (내(?![면도야])|냈|낸(?! 적)|냅|냄|줘(?!도)|주[고네는]|줍|받[았고]|들어[와오왔옵](?![면도]))(?!으?면|을 때|다면)
  arrearsnotfees: (?<!관리비)(?<!관리비.)(?<!관리비..)(?<!공과금.)(?<!공과금..)(?<!이자.)(?<!이자..)
  # One month of a list with what joins it to the next, and the last month with what is said of all.
  arrearsmonth: (?<![\d./])(1[0-2]|[1-9])(월(\s?(분|치|달))?(\s?([,·/]|이랑|하고|과|와|및))?|[,·])\s?
  arrearsstill: (<arrearsowed>|<arrearsunpaid>)(?![가-힣]?(다가|었|던)|[가-힣]{0,2}\s?(적|때)|[^.?!]{0,16}(갚았|다 냈|다 받았))
  arrearslast: (1[0-2]|[1-9])월 (분|치|달)?_((<arrearsrent>)_)?(다|모두|전부|계속|연속으?로?|아직)? <arrearsstill>
  arrearsnofees: (?<!관리비\s)(?<!관리비.\s)(?<!공과금\s)(?<!공과금.\s)
  arrearstimes: (번|회|차례)(이나|째|를|을)? (연속으?로?|연달아)? ((<arrearsrent>)_)?<arrearsstill>

arrears_amount:
  before: (밀린|미납된?|연체된?|못 받은|못 낸) (<arrearsrent>) (합계|총액)?, 연체액, 미납액, 밀린 (돈|금액|게|건)
  # A phrase holds for every tool, so it must name the rent; "월세 50 밀린 지 석 달" gives the rent.
  phrases: >-
    (<arrearsrent>)_(총|모두|벌써|합쳐서)? @(?! 씩)_(넘게|째)? (?!밀린 지)<arrearsowed>(?! <span>),
    (밀린|미납된?|연체된?) (<arrearsrent>)_(총|모두|벌써)? @, (<arrearsrent>)_<span> (치|분) (총)? @(?! 씩)
  hints: >-
    <arrearsnotfees>@(?! 씩)_(넘게)? <arrearsowed>, <span> (치|분)_(총)? @(?! 씩),
    <arrearsowed>~(총|모두|합쳐서?|합계) @
  only_if_wanted: true
arrears_months:
  says:
    2: <arrearsnofees>(?<![\d월,·])(?<![월,·]\s)(<arrearsmonth>){1}<arrearslast>, <arrearsnofees>(?<![\d가-힣])(2|두) <arrearstimes>
    3: <arrearsnofees>(?<![\d월,·])(?<![월,·]\s)(<arrearsmonth>){2}<arrearslast>, <arrearsnofees>(?<![\d가-힣])(3|세) <arrearstimes>
    4: <arrearsnofees>(?<![\d월,·])(?<![월,·]\s)(<arrearsmonth>){3}<arrearslast>, <arrearsnofees>(?<![\d가-힣])(4|네) <arrearstimes>
    5: <arrearsnofees>(?<![\d월,·])(?<![월,·]\s)(<arrearsmonth>){4}<arrearslast>, <arrearsnofees>(?<![\d가-힣])(5|다섯) <arrearstimes>
    6: <arrearsnofees>(?<![\d월,·])(?<![월,·]\s)(<arrearsmonth>){5}<arrearslast>, <arrearsnofees>(?<![\d가-힣])(6|여섯) <arrearstimes>
  hints: >-
    ^(아|아니|참)[,.]? (다시 보니|세어 보니)? @ (치|째)?(이?네요|이에요|예요|입니다|였네요|이었네요),
    <arrearsnotfees>@ (째|치나?|분|간|동안|연속으?로?|넘게|이나|연달아)?_((<arrearsrent>)_)?(<won>_)?(계속|통째로|한 푼도)? (<arrearsowed>|<arrearsunpaid>),
    (<arrearsrent>)_(<won>_)?(연체|미납)_@(?!_(이?면|시|이상)), (밀린|연체된?|미납된?|안 낸|못 낸) (지|게|건|(<arrearsrent>))_(벌써|총)? @(?!_(전|뒤|후|안에|치?[가이]? (되면|넘으면|면|이면)))
  only_if_wanted: true
arrears_since:
  phrases: >-
    <arrearsnofees>@ (분|치)? 부터 (지금까지|계속|쭉)? ((세입자|임차인)_)?((<arrearsrent>)_)(<won>_)?(계속|쭉|아예|한 푼도)? <arrearsstill>,
    (<arrearsrent>)_(<won>_)?@ (분|치)? 부터 (지금까지|계속|쭉|아예|한 푼도)? <arrearsstill>
  hints: <arrearsnofees>@ (분|치)? 부터 (지금까지|계속|쭉|아예|한 푼도)? <arrearsstill>
  lean: -1
  only_if_wanted: true
arrears_consecutive:
  says:
    true: (연속으?로?|연달아|내리) (<arrearsowed>|<arrearsunpaid>), (달|개월) 째 ((<arrearsrent>)_)?(한 푼도)? <arrearsunpaid>
    false: 띄엄 띄엄, 냈다 (안 냈다|말았다), 내다 말다, 연속[은이]? 아니
arrears_terminated:
  says:
    true: >-
      해지 (통보|통지|내용 증명|문자)[를을는은도]? (이미|벌써)? (했|받았|보냈|왔)<arrearsreal>(?![^?]{0,25}(반송|안 읽|읽지)),
      해지 (한다|하겠다)[는고] (내용 증명|문자|카톡|통보)[을를이가]? (받았|왔)<arrearsreal>,
      해지 한다[는고] (내용 증명|문자|카톡)?[을를]? (보냈|통보 했)<arrearsreal>(?![^?]{0,25}(반송|안 읽|읽지))
    false: >-
      해지 (통보|통지|얘기|한다는 말)[은는를도]? (아직|따로)? (안|못) (했|받았|보냈|왔), (독촉|재촉)만 (했|받았),
      해지 (통보|통지|내용 증명)[가-힣\s]{0,12}반송(됐|되었|돼)
arrears_paid_up:
  says:
    true: >-
      (밀린|밀렸던) (거|건|것|돈|(<arrearsrent>))[은는을를]? (어제|오늘|이미)? (다|전부|모두|전액) (갚았|냈|입금 했|보냈|받았|들어왔)<arrearsreal>,
      (지금은|이제는?|어제|오늘) (다|전부|모두|전액) (갚았|냈|입금 했)<arrearsreal>, 완납 했<arrearsreal>
arrears_occupancy:
  says:
    staying: (아직|계속|여전히) (그 집에|거기)? (살고 있|영업 (중|하고))<arrearsreal>, 안 나가고 버[티텨팁]<arrearsreal>
    vanished: >-
      (짐|물건|집기)[만은을를는]? (그대로)? (두고|놓고|남기고|놔두고|둔 채) (사라|잠적|도망|없어|잠수|나갔)<arrearsreal>, 야반 도주<arrearsreal>
    handed_back: >-
      (열쇠|키|비번|비밀번호)(도|까지|를|는)? (돌려 받았|넘겨 받았|반납 했|반납하고)<arrearsreal>, (짐|방)[을은도]? 다 빼고 (나갔|나왔|이사)<arrearsreal>,
      (이미|벌써) (퇴거|퇴실) 했<arrearsreal>

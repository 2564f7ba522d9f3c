macros:
  # What follows makes the words a supposition or a question.
  lessorreal: (?![가-힣]{0,3}(면|는지|은지|인지|나요|까요|까 봐))(?![가-힣\s]{0,9}\?)
  lessorkin: 아들|딸(?!린)|자녀|자식|큰 애|작은 애|손주|손자|손녀|(?<!시)(부모|어머니|아버지)|엄마|아빠
  lessorother: 동생|(?<![가-힣])형|누나|언니|오빠|조카|사촌|처제|처남|장모|장인|시어머니|시아버지|시부모|시댁
  lessorenters: (님|네|\s?부부|\s?내외)?[이가을를]? (결혼해서|직접|그 집에|거기)? (들어[가와]서? [살산]|들어[갈올]|들어[가오](?=려|기로|요|야)|들어[갑옵]니|입주|실거주|살게|살 (거|예정))
  lessorself: (제가|내가|저희가|우리가|저희 (부부|가족)[가이]) (직접|그 집에|거기)? (들어가서? [살산]|들어갈|들어가(?=려|기로|요|야)|들어갑니|입주|실거주)
  lessorplan: 려고|려는|려 합|려구|고 싶|\s?생각|\s?예정|\s?계획|야 (해|하|합|할|돼)|기로
  lessortenant: (세입자|임차인)(분|님)?[이가은는]|세입자 쪽[은에]서?

landlord_renewal_wish:
  says:
    raise: >-
      (올리|올릴|올려 받[을]?|인상[하할]|증액[하할])(<lessorplan>), (올릴|인상할|올려 받을) 수 있, 얼마(나|까지) (올[리릴려]|인상)
    move_in: >-
      (<lessorself>)(?![가-힣\s]{0,8}(척|거짓|다고 (하고|둘러|속))), (<lessorkin>|<lessorother>)<lessorenters>(?![가-힣\s]{0,8}(척|거짓|다고 (하고|둘러|속))),
      실거주 [하할](<lessorplan>)
    sell: (팔|매도[하할]|처분[하할])(<lessorplan>), 팔아야, 매물로 내놨
    keep: (그대로|같은 조건으로|동결해서|동결로|안 올리고) (연장|갱신|재계약)[하할](<lessorplan>|래)
  # Whoever moves in or sells also wants the tenant out, so this counts only alone.
  suggests:
    end: (내보내|내보낼|그만 받)(<lessorplan>), (재계약|연장|갱신)[은을]? (안 [하할]|거절[하할])(<lessorplan>)
landlord_renewal_mover:
  says:
    lineal: <lessorself>, (<lessorkin>)<lessorenters>
    other: (<lessorother>)<lessorenters>
landlord_renewal_tenant:
  says:
    staying: >-
      (더|계속) 살(겠대|겠답|겠다[고네는]|고 싶대|고 싶다[고네는])(?! 하면)<lessorreal>,
      (갱신 (요구|청구)?권|계갱권)[을를]? (쓰겠|쓴|행사 (하겠|한))(대|답|다[고네는])(?! 하면)<lessorreal>, (갱신|연장)[을]? (요구 했|해 달래|해 달랍)<lessorreal>
    leaving: >-
      (^|만기에는?|만기 때|만기까지만 살고|계약 끝나면) (<lessortenant>)? (나가겠|나간|이사 (가겠|간))(대요|답니다|다네요|다고 (합니다|해요|연락))(?![^?]*(바[꾸꿔꿨]|번복|더 살|갑자기|안 나))<lessorreal>
    silent: (<lessortenant>|세입자도) (아직|여태)? (아무|별)? (말|연락|답)[이도]? 없<lessorreal>
landlord_renewal_in_time:
  says:
    true: >-
      (기간 (안|내)에|기한 (안|내)에|제때) (이미|문자로|미리)? (통보 했|통지 했|알렸|말했)<lessorreal>,
      만기 ([345]|석|세|넉|네|다섯) (달|개월) 전에 (이미|문자로|미리)? (통보 했|통지 했|알렸)<lessorreal>
    false: >-
      (통보|통지)[를는도]? (아직|따로)? (안|못) (했|한)<lessorreal>, (통보|통지|말하는|연락하는) (걸|것을|시기를|기간을|기한을)?[를]? (깜[빡박]|놓[쳤치쳐]|잊)<lessorreal>,
      ((?<![가-힣])(저|제|나|내|저희)[는도가]|(세입자|임차인)(한테|에게)는?) (아직|여태)? (아무|별) (말|얘기|연락)[도을를]? (안|못) (했|한)<lessorreal>,
      서로 (아무|별)? (말|얘기|연락)[도이]? 없<lessorreal>
landlord_renewal_short_term:
  says:
    true: (?<![\d가-힣])(1|일) 년 (짜리|으로|만)? (월세|전세)? 계약(?![^?]*(년 째|년 차|년 넘게|연장(했|해 왔|됐)|갱신(했|됐)))(?! (더|연장|갱신))<lessorreal>
landlord_renewal_arrears:
  says:
    true: (?<!관리비\s)(?<!관리비.\s)(?<!\d)([2-9]|두|석|세|넉|네) (달|개월) (치|분|째)?[를이가]? (넘게|이나|연속)? (밀렸|밀린 적|연체했|연체한 적|밀려 있)(?![^?]{0,4}없)<lessorreal>

macros:
  # What follows does not turn the words into a question or a supposition.
  victimsure: (?!면|[가-힣]{0,2}?(는지|은지|나요|나\?|을까|으면|다면|는 건가|냐|요\?|죠\?|을 (때|경우|수)|[는은] (건|게) 아|대요|다[던는더]))
fraud_support_stage:
  says:
    not_applied: 피해자 (결정)? 신청_(아직)? (안 했|못 했|전이)<victimsure>, 아직 신청 전
    applied: >-
      피해자 (결정|인정)? 신청(서)?_((\d{1,2} 월( \d{1,2} 일)?|지난 (달|주)|어제|이미|[한두세\d] 달 전)에?)? (했|넣었|냈|접수했|해 [놨뒀])<victimsure>(?!.*(부결|불인정|기각|탈락|떨어|인정(됐|받았)|결정문|안 된[대다]|안 됐)),
      (심의|결정) 결과_기다리
    recognised: >-
      피해자(로)? (결정|인정)_(받았|됐|되었|났|받은 상태)<victimsure>, 피해자 결정문_(받았|나왔)<victimsure>
    rejected: >-
      (불인정|부결)_(됐|되었|났|떴|이래|받았|통보|통지|나왔)<victimsure>,
      피해자 (신청|심사)(에서)?_(떨어졌|탈락했|기각됐|거절(됐|당했))<victimsure>
# Only a signing that is called the first: a renewal after the cut-off does not bar anyone.
fraud_support_first_signed:
  phrases: >-
    (첫|최초|처음) 계약(일|\s?날짜|한 (날|건|게)|서 날짜)?_@, @_에? (맨)? (처음|최초로?|첫) (전세)? 계약
  only_if_wanted: true
  lean: -1
fraud_support_served:
  phrases: >-
    (결정문|(불인정|부결) (결정)? (통지|통보)서?)_@_에? (받았|받음|왔|송달|도착),
    @_에? ((불인정|부결)? 결정문|(불인정|부결) (결정)? (통지|통보)서?)_(받았|받음|왔|송달|도착)
  only_if_wanted: true
  lean: -1

macros:
  courtstep: 소송|소액 (심판|재판|사건)|지급 명령|민사 조정|조정 신청|소장
  courtother: 명도|인도 (소송|청구)|가압류|가처분|항소|상고|강제 집행|경매 신청|조정 위|분쟁 조정|제소 전 화해|상속 포기|한정 승인|이혼

claim_amount:
  only_if_wanted: true
  phrases: >-
    (소가|소송 (가액|금액)|소송 목적의 값|청구 (금액|액|금))(으로)?_@, (손해 배상금?|위자료|수리비|계약금|권리금)_@(?=~(청구|<courtstep>)),
    (?<!보증금)(?<!보증금\s)(?<!전세금)(?<!전세금\s)(?<!전세\s)(?<!비\s)(?<!료\s)@_(짜리)? (청구|<courtstep>)
  plain: true
  usual: [100000, 100000000000]
  never: (변호사 (비용?|보수|선임비)|수임료|착수금|인지대|송달료|법무사 (비용?|보수))(으?로)?_@
court_procedure:
  says:
    suit: (?<!전자)(?<!전자\s)소송, 소장(?!님), 소액 (심판|재판|사건)
    payment_order: 지급 명령, 독촉 절차
    mediation: 민사 조정, 조정 신청, 법원 조정
    lease_registration: 임차권 등기
    # It takes the whole message, so that the 소송 of 명도소송 is not heard as well.
    other: ^[\s\S]*(<courtother>)[\s\S]*
opponents:
  only_if_wanted: true
  phrases: (피고|상대방|채무자|집주인|임대인)_(공동 명의라?)? @
  units: [명]

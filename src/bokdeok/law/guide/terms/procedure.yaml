- term: 임차권등기명령
  aliases: [임차권등기]
  meaning: >-
    임차권등기명령은 계약이 끝났는데 보증금을 받지 못한 세입자의 신청으로 법원이 임차권을 등기부에 올리게 하는 명령입니다.
    등기가 된 뒤에는 이사하고 전출해도 대항력과 우선변제권이 유지되지만, 신청만 하고 옮기면 잃습니다.
  articles: [주택임대차보호법 제3조의3]
  card: lease_registration_order_how
  checked: 2026-12-25

- term: 내용증명
  aliases: [내용증명우편]
  meaning: >-
    내용증명은 어떤 내용의 문서를 언제 누구에게 보냈는지 우체국이 증명해 주는 우편입니다. 통지했다는 증거가 되지만 돈을
    강제로 받아 내는 힘은 없습니다.
  articles: [민법 제111조]
  card: deposit_demand_letter
  checked: 2026-12-25

- term: 지급명령
  aliases: [독촉절차]
  meaning: >-
    지급명령은 법원이 서류만 보고 돈을 갚으라고 내리는 명령입니다. 상대가 받은 날부터 2주 안에 이의하지 않으면
    강제집행할 수 있고, 이의하면 소송으로 넘어갑니다.
  articles: [민사소송법 제462조, 민사소송법 제470조]
  card: deposit_payment_order
  checked: 2026-12-25

- term: 소액사건
  aliases: [소액재판, 소액심판, 소액소송]
  meaning: >-
    소액사건은 청구 금액이 ${procedure.small_claim_limit} 이하여서 간단한 절차로 재판하는
    민사사건입니다. 보증금을 먼저 배당받는 소액임차인과는 다른 제도입니다.
  articles: [소액사건심판법 제2조]
  card: deposit_small_claims
  checked: 2026-12-25

- term: 가압류
  aliases: []
  meaning: >-
    가압류는 돈을 받을 사람이 나중의 강제집행을 위해 상대의 재산을 임시로 묶어 두는 법원의 처분입니다. 등기부에 가압류가
    있으면 소유자가 빚 문제로 다투고 있다는 신호입니다.
  articles: [민사집행법 제276조, 민사집행법 제277조]
  card: deposit_provisional_attachment
  checked: 2026-12-25

- term: 가처분
  aliases: []
  meaning: >-
    가처분은 재판이 끝날 때까지 다투는 물건의 상태를 바꾸지 못하게 하거나 임시 지위를 정하는 법원의 처분입니다. 집을
    팔지 못하게 하는 처분금지가처분과 사는 사람을 바꾸지 못하게 하는 점유이전금지가처분이 대표적입니다.
  articles: [민사집행법 제300조]
  card: eviction_suit_steps
  checked: 2026-12-25

- term: 압류
  aliases: []
  meaning: >-
    압류는 빚이나 밀린 세금을 강제로 받기 위해 법원이나 세무 관청이 재산의 처분을 막는 조치입니다. 압류된 집은 경매나
    공매로 넘어갈 수 있습니다.
  articles: [민사집행법 제83조, 민사집행법 제227조]
  card: enforcing_deposit_judgment
  checked: 2026-12-25

- term: 집행권원
  aliases: [채무명의]
  meaning: >-
    집행권원은 강제집행의 근거가 되는 공적 문서로, 확정판결, 확정된 지급명령, 화해조서, 집행 승낙이 적힌 공정증서
    등입니다. 계약서나 각서는 집행권원이 아닙니다.
  articles: [민사집행법 제24조, 민사집행법 제56조]
  card: enforcing_deposit_judgment
  checked: 2026-12-25

- term: 강제집행
  aliases: []
  meaning: >-
    강제집행은 판결 등을 따르지 않는 사람에게 국가가 강제로 이행시키는 절차입니다. 집의 경매, 예금 압류, 집행관이 집을
    비우게 하는 일이 여기에 속하며 권리자가 따로 신청해야 합니다.
  articles: [민사집행법 제24조, 민사집행법 제258조]
  card: enforcing_deposit_judgment
  checked: 2026-12-25

- term: 공시송달
  aliases: []
  meaning: >-
    공시송달은 상대가 있는 곳을 알 수 없을 때 법원이 서류를 공개 게시하고 전달된 것으로 보는 방법입니다. 첫 공시송달은
    원칙적으로 2주가 지나야 효력이 생깁니다.
  articles: [민사소송법 제194조, 민사소송법 제196조]
  card: returned_notice_public_service
  checked: 2026-12-25

- term: 공탁
  aliases: [변제공탁]
  meaning: >-
    공탁은 돈 등을 법원 공탁소에 맡기는 것입니다. 상대가 받지 않거나 받을 사람을 잘못 없이 알 수 없을 때 보증금이나
    월세 전액을 공탁하면 갚은 것과 같은 효과가 생깁니다.
  articles: [민법 제487조]
  card: landlord_lodges_deposit_with_court
  checked: 2026-12-25

- term: 동시이행
  aliases: [동시이행항변권, 동시이행의 항변권]
  meaning: >-
    동시이행은 서로의 의무를 맞바꾸어 이행하는 관계로, 상대가 이행을 제공할 때까지 내 의무를 거절할 수 있습니다. 보증금
    반환과 집 인도, 매매 잔금과 등기 서류가 그 예입니다.
  articles: [민법 제536조]
  card: deposit_and_keys_same_time
  checked: 2026-12-25

- term: 소멸시효
  aliases: []
  meaning: >-
    소멸시효는 권리를 일정 기간 행사하지 않으면 그 권리가 사라지는 제도입니다. 보증금은 원칙적으로 10년, 월세는
    3년입니다.
  articles: [민법 제162조, 민법 제163조]
  card: deposit_claim_limitation
  checked: 2026-12-25

- term: 지연손해금
  aliases: [지연이자, 연체이자]
  meaning: >-
    지연손해금은 돈을 제때 갚지 않아 물어야 하는 이자 형태의 배상금입니다. 따로 정하지 않았다면 민법상 연
    ${interest.civil_rate}입니다.
  articles: [민법 제397조, 민법 제379조]
  card: deposit_late_interest
  checked: 2026-12-25

- term: 부당이득
  aliases: [부당이득금]
  meaning: >-
    부당이득은 법적 근거 없이 남의 재산으로 얻은 이익으로, 돌려줘야 합니다. 계약이 끝난 뒤 집을 계속 쓴 대가나 잘못
    더 받은 월세가 그 예입니다.
  articles: [민법 제741조]
  card: holdover_use_payment
  checked: 2026-12-25

- term: 명도
  aliases: []
  meaning: >-
    명도는 사람과 짐을 모두 빼고 집을 상대에게 넘겨주는 것으로, 법에서는 인도라고 합니다. 보통 열쇠나 비밀번호까지
    넘겨야 마친 것으로 봅니다.
  articles: [민법 제213조]
  card: deposit_and_keys_same_time
  checked: 2026-12-25

- term: 명도소송
  aliases: [건물인도소송, 건물명도소송]
  meaning: >-
    명도소송은 살 권리가 없는데도 나가지 않는 사람에게 집을 넘기라고 청구하는 소송입니다. 이긴 뒤에도 직접 내보낼 수
    없고 집행관을 통해야 합니다.
  articles: [민법 제213조, 민사집행법 제258조]
  card: eviction_suit_steps
  checked: 2026-12-25

- term: 제소전화해
  aliases: [제소전화해조서]
  meaning: >-
    제소전화해는 소송 전에 판사 앞에서 합의해 조서로 남기는 절차입니다. 조서는 확정판결과 같은 효력이 있어 어기면 소송
    없이 강제집행을 당할 수 있습니다.
  articles: [민사소송법 제385조, 민사소송법 제220조]
  card: pre_suit_settlement
  checked: 2026-12-25

- term: 공정증서
  aliases: [집행증서]
  meaning: >-
    공정증서는 공증인이 직접 작성하는 공적 문서입니다. 돈을 갚지 않으면 강제집행을 받겠다는 승낙이 적혀 있으면 소송 없이
    집행할 수 있습니다.
  articles: [민사집행법 제56조]
  card: deposit_notarial_deed
  checked: 2026-12-25

- term: 주택임대차분쟁조정위원회
  aliases: [임대차분쟁조정위원회, 분조위]
  meaning: >-
    주택임대차분쟁조정위원회는 보증금, 임대료, 수리 같은 주택 임대차 분쟁을 소송 없이 조정하는 기관입니다. 원칙적으로
    60일 안에 마치며, 양쪽이 받아들여야 조정이 성립합니다.
  articles: [주택임대차보호법 제14조, 주택임대차보호법 제23조]
  card: lease_mediation_how_to_apply
  checked: 2026-12-25

- term: 채권양도
  aliases: []
  meaning: >-
    채권양도는 돈을 받을 권리를 다른 사람에게 넘기는 것입니다. 세입자에게서 보증금 채권을 넘겼다는 통지를 받은 집주인은
    넘겨받은 쪽에 돌려줘야 합니다.
  articles: [민법 제449조, 민법 제450조]
  card: deposit_pledged_or_assigned
  checked: 2026-12-25

- term: 질권
  aliases: [질권설정, 근질권]
  meaning: >-
    질권은 물건이나 권리를 담보로 잡아 먼저 변제받는 권리입니다. 전세대출 은행이 보증금에 질권을 설정하면 대출금만큼을
    집주인에게 직접 청구할 수 있습니다.
  articles: [민법 제345조, 민법 제353조]
  card: deposit_pledged_or_assigned
  checked: 2026-12-25

- term: 상계
  aliases: []
  meaning: >-
    상계는 서로 주고받을 돈이 있을 때 한쪽의 의사표시로 같은 금액만큼 없애는 것입니다. 원칙적으로 갚을 때가 되어야
    하므로, 세입자는 계약 중에 보증금으로 월세를 상계할 수 없습니다.
  articles: [민법 제492조, 민법 제493조]
  checked: 2026-12-25

- term: 사해행위
  aliases: [사해행위취소, 채권자취소권]
  meaning: >-
    사해행위는 빚진 사람이 채권자가 돈을 받지 못하게 될 것을 알면서 재산을 넘기는 행위입니다. 채권자는 안 날부터 1년,
    행위가 있은 날부터 5년 안에 소송으로 취소할 수 있습니다.
  articles: [민법 제406조]
  card: landlord_moved_assets_away
  checked: 2026-12-25

- term: 상속포기
  aliases: []
  meaning: >-
    상속포기는 고인의 재산과 빚을 모두 물려받지 않겠다고 가정법원에 신고하는 것입니다. 상속 개시를 안 날부터 3개월 안에
    해야 하고, 포기한 몫은 다른 상속인이나 다음 순위로 넘어갑니다.
  articles: [민법 제1019조, 민법 제1041조]
  card: landlords_heirs_renounce
  checked: 2026-12-25

- term: 한정승인
  aliases: []
  meaning: >-
    한정승인은 물려받은 재산의 한도에서만 고인의 빚을 갚는 조건으로 상속을 받는 것입니다. 원칙적으로 상속 개시를 안
    날부터 3개월 안에 가정법원에 신고합니다.
  articles: [민법 제1028조, 민법 제1019조]
  card: landlords_heirs_renounce
  checked: 2026-12-25

- term: 연대보증
  aliases: [연대보증인]
  meaning: >-
    연대보증은 빚진 사람과 나란히 책임지는 보증으로, 본인에게 먼저 청구하라고 요구할 수 없습니다. 보증인의 서명이나
    기명날인이 있는 서면으로 해야 효력이 있습니다.
  articles: [민법 제437조, 민법 제428조의2]
  card: tenant_guarantor_liability
  checked: 2026-12-25

- term: 이행권고결정
  aliases: [이행권고]
  meaning: >-
    이행권고결정은 소액사건에서 법원이 재판을 열기 전에 피고에게 청구대로 이행하라고 권하는 결정입니다. 받은 날부터 2주
    안에 서면으로 이의하지 않으면 확정판결과 같은 효력이 생깁니다.
  articles: [소액사건심판법 제5조의4, 소액사건심판법 제5조의7]
  card: deposit_small_claims
  checked: 2026-12-25

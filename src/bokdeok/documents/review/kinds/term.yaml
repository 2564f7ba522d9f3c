# Clauses on the term and the rent. `basis` is cited in order; {a.b} is a figure from rules/parameters.
renewal_waiver:
  title: 계약갱신요구권을 포기하게 하는 조항
  severity: void
  why: 임차인은 한 번 갱신을 요구할 수 있고, 임대인은 법에 정한 사유가 있어야 거절할 수 있습니다. 이 권리를 미리 포기하게 한 약정은 보통 효력이 없습니다.
  basis: [주택임대차보호법 제6조의3, 주택임대차보호법 제10조]
  replacement: 임차인은 주택임대차보호법 제6조의3에 따라 계약갱신을 요구할 수 있다.
short_term:
  title: 2년보다 짧은 기간에 나가도록 임차인을 묶는 조항
  severity: void
  why: 기간을 {lease.minimum_term}보다 짧게 정해도 임차인은 {lease.minimum_term}을 주장할 수 있고, 짧은 기간은 임차인만 주장할 수 있습니다. 일시 사용이 명백한 임대차는 예외입니다.
  basis: [주택임대차보호법 제4조, 주택임대차보호법 제10조]
  replacement: 임대차기간은 인도일부터 2년으로 한다.
implied_renewal:
  title: 묵시적 갱신을 없애거나 줄이는 조항
  severity: void
  why: 기한 안에 아무도 통지하지 않으면 같은 조건으로 갱신되고 기간은 {lease.renewal_term}이 됩니다. 이를 없애거나 줄이는 약정은 보통 효력이 없습니다.
  basis: [주택임대차보호법 제6조, 주택임대차보호법 제10조]
  replacement: 어느 쪽도 기한 안에 통지하지 않으면 주택임대차보호법 제6조에 따라 같은 조건으로 갱신된다.
exit_after_renewal:
  title: 갱신된 뒤 임차인의 해지권을 막는 조항
  severity: void
  why: 묵시적 갱신이나 갱신요구로 연장된 뒤에는 임차인이 언제든 해지를 알릴 수 있고, 임대인이 통지를 받고 {lease.termination_notice}이 지나면 계약이 끝납니다. 합의로 새로 맺은 재계약은 다를 수 있습니다.
  basis: [주택임대차보호법 제6조의2, 주택임대차보호법 제6조의3, 주택임대차보호법 제10조]
  replacement: 갱신된 뒤 임차인은 언제든지 해지를 통지할 수 있고, 임대인이 통지를 받은 날부터 3개월이 지나면 계약이 끝난다.
notice_period:
  title: 갱신 통지 기한을 임차인에게 불리하게 바꾸는 조항
  severity: void
  why: 임대인의 갱신 거절과 임차인의 갱신 요구는 만료 {lease.window_opens} 전부터 {lease.window_closes} 전까지 합니다. 임대인의 기한을 늦추거나 임차인의 기한을 당기는 약정은 보통 효력이 없습니다.
  basis: [주택임대차보호법 제6조, 주택임대차보호법 제6조의3, 주택임대차보호법 제10조]
  replacement: 갱신 요구와 갱신 거절의 통지 기간은 주택임대차보호법 제6조와 제6조의3에 따른다.
rent_increase:
  title: 법정 한도를 넘거나 너무 잦은 인상을 정한 조항
  severity: void
  why: 계약 중이거나 갱신요구로 연장할 때 인상 청구는 {lease.increase_cap}까지이고, 계약이나 지난 인상 뒤 {lease.increase_interval} 안에는 할 수 없습니다. 넘게 낸 돈은 돌려받을 수 있습니다. 합의로 새로 맺는 계약은 다를 수 있습니다.
  basis: [주택임대차보호법 제7조, 주택임대차보호법 제10조의2]
  replacement: 차임과 보증금의 증액은 주택임대차보호법 제7조의 한도와 간격을 따른다.
no_reduction:
  title: 월세나 보증금의 감액 청구를 막는 조항
  severity: void
  why: 임차인 잘못 없이 집 일부를 쓸 수 없게 되거나 경제 사정이 바뀌면 감액을 청구할 수 있습니다. 이를 막는 약정은 보통 효력이 없습니다.
  basis: [민법 제627조, 민법 제628조, 민법 제652조]
  replacement: 임차인의 잘못 없이 주택의 일부를 쓸 수 없게 되면 그 비율만큼 차임을 줄인다.
conversion_rate:
  title: 법정 상한을 넘는 월세 전환율을 정한 조항
  severity: void
  why: 보증금을 월세로 돌릴 때의 비율은 {lease.conversion_ceiling}와, 기준금리({interest.base_rate})에 {lease.conversion_spread}를 더한 값 가운데 낮은 쪽을 넘을 수 없습니다. 넘게 낸 월세는 돌려받을 수 있습니다.
  basis: [주택임대차보호법 제7조의2, 주택임대차보호법 시행령 제9조, 주택임대차보호법 제10조의2]
  replacement: 보증금을 월세로 바꿀 때에는 서로 합의하고, 전환율은 주택임대차보호법 제7조의2의 상한을 넘지 않는다.
arrears_termination:
  title: 월세가 두 번 치 밀리기 전에 해지하는 조항
  severity: void
  why: 임대인은 밀린 월세가 2기분(월세 두 달 치)에 이르러야 해지할 수 있습니다. 그보다 일찍 해지하게 한 약정은 보통 효력이 없습니다.
  basis: [민법 제640조, 민법 제652조]
  replacement: 임대인은 밀린 차임이 2기분에 이른 때에 계약을 해지할 수 있다.
landlord_termination:
  title: 임대인이 기간 중에 마음대로 내보낼 수 있는 조항
  severity: void
  why: 임차인은 약정한 기간, 적어도 {lease.minimum_term} 동안 살 수 있습니다. 임대인의 사정이나 재개발을 이유로 그 전에 내보내는 약정은 보통 효력이 없습니다.
  basis: [주택임대차보호법 제4조, 주택임대차보호법 제10조]
  replacement: 임대인은 법에 정한 사유가 없으면 기간 중에 해지할 수 없다. 일찍 끝내려면 임차인과 합의하고 이사비와 중개보수를 부담한다.
leave_on_sale:
  title: 집이 팔리면 임차인이 나가야 하는 조항
  severity: void
  why: 입주와 전입신고를 마친 임차인은 집이 팔려도 계속 살 수 있고, 새 소유자가 임대인의 지위를 이어받습니다. 매매를 이유로 내보내는 약정은 보통 효력이 없습니다.
  basis: [주택임대차보호법 제3조, 주택임대차보호법 제4조, 주택임대차보호법 제10조]
  replacement: 주택이 팔려도 이 계약은 같은 조건으로 새 소유자에게 이어진다.
act_excluded:
  title: 주택임대차보호법의 적용을 빼는 조항
  severity: void
  why: 주거용 건물의 임대차에는 당사자가 뭐라고 적든 이 법이 적용되고, 법보다 임차인에게 불리한 약정은 효력이 없습니다. 일시 사용이 명백한 임대차만 예외입니다.
  basis: [주택임대차보호법 제10조, 주택임대차보호법 제11조]
  replacement: 이 계약에는 주택임대차보호법이 적용된다.

# 특약. `words` pick one from a request, `unless` those words too are there. One with a `risk` is
# proposed unasked when that risk is known (`always` for every draft), and `why` says so.
kinds:
  - &new [jeonse, wolse]
  - &leases [jeonse, wolse, renewal]
  - &sale [sale]
terms:
  no_new_lien:
    title: 새 담보·처분 금지
    kinds: *new
    risk: always
    words: 전입|확정 ?일자|대항력|권리 ?(변동|관계)|(담보|저당|대출).{0,8}(금지|안 ?[하받]|않|못)
    text: >-
      임차인은 {resident_date|입주일}까지 전입신고를 하고 확정일자를 받는다. 임대인은 계약일부터 그 다음 날({lien_free_until|입주 다음 날})까지
      임차주택에 근저당권 등 담보권을 새로 설정하거나 소유권을 넘기지 않는다. 임대인이 이를 어기면 임차인은 계약을 해제 또는 해지할 수 있고,
      임대인은 받은 돈 전액을 즉시 돌려주고 손해를 배상한다.
  undisclosed:
    title: 알리지 않은 체납·선순위 임차인
    kinds: *new
    risk: always
    words: 체납|미납|세금|완납|납세
    text: >-
      임대인이 계약 때 알리지 않은 선순위 임대차가 있거나 미납·체납한 국세와 지방세가 {tax_threshold|0원}을 넘는 것이 확인되면, 임차인은 임대차기간이
      시작하는 날까지 계약금을 포기하지 않고 계약을 해제할 수 있다. 임대인은 납세증명서를 보여 주고 미납 세금의 열람에 동의한다.
  refund_on_time:
    title: 만기일 보증금 반환
    kinds: *leases
    risk: always
    words: 보증금.{0,8}(반환|돌려)|(다음|새|후속) ?(세입자|임차인)
    unless: 보증 ?보험|반환 ?보증|분할
    text: 임대인은 새 임차인을 구했는지와 관계없이 임대차가 끝나는 날에 보증금 전액을 반환한다.
  owners_account:
    title: 소유자 계좌로 지급
    kinds: *leases
    risk: always
    words: 계좌
    text: 보증금과 차임은 등기부상 소유자인 임대인 명의의 계좌로만 지급한다.
  sale_notice:
    title: 매도 사전 통지
    kinds: *leases
    risk: always
    words: 매[도매각]|소유권 ?(이전|변경)|(집주인|임대인|소유자)[이가]? ?(바[뀌뀔]|변경)|팔[면때 ]
    text: >-
      임대인은 임차주택을 매도하려면 매매계약을 맺기 전에 임차인에게 알린다. 임차인은 임대인 지위의 승계를 원하지 않으면 계약을 해지할 수 있고,
      이때 보증금은 이 계약의 임대인이 반환한다.

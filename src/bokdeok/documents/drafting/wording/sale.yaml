forms:
  sale:
    title: 부동산 매매계약서
    name: 매매계약서
    family: contract
    essentials: [address, price, balance_date]
    advised: [seller_name, buyer_name, earnest_money, contract_date, account]
    inputs: [earnest_rate, registered_owners]
    labels: {address: 부동산 소재지}
    example: 서울 송파구 올림픽로 12 101동 502호, 매매가 9억, 계약금 10%, 잔금일 3월 2일, 매도인 김○○, 매수인 이○○
    basis: [민법 제568조, 민법 제565조, 민법 제580조, 부동산 거래신고 등에 관한 법률 제3조]
    steps:
      - 계약금·중도금·잔금을 보내기 직전마다 등기사항증명서를 새로 떼어, 소유자·서명하는 사람·계좌 예금주가 같은지 확인하세요.
      - 토지거래허가구역인지 서명하기 전에 구청에 확인하세요. 허가구역이면 허가를 받아야 계약의 효력이 생깁니다.
      - 계약일부터 30일 안에 거래 신고를 하고, 잔금을 내는 날 소유권이전등기를 접수하세요.
    body:
      - text: 매도인 {seller_name}, 매수인 {buyer_name} 두 당사자는 아래 부동산에 관하여 다음과 같이 매매계약을 맺는다.
      - heading: 부동산의 표시
      - row: [소재지, "{address}"]
      - row: [토지 지목, "{land_category}", 토지 면적, "{land_area}"]
      - row: [대지권 비율, "{land_share}", 전용면적, "{area}"]
      - row: [건물 구조·용도, "{building_use}", 건물 면적, "{building_area}"]
      - heading: 계약 내용
      - article: 매매대금
      - {text: 매수인은 매도인에게 매매대금을 아래와 같이 나누어 지급한다., keep: true}
      - row: [매매대금, "{price:sum}"]
      - row: [계약금, "{earnest_money:sum}, 계약할 때 지급\n영수자 ______________ (인)"]
      - {row: [중도금, "{interim_payment:sum}, {interim_date}에 지급"], when: "interim_payment|interim_date|!balance_payment !interim_payment=0"}
      - {row: [중도금, 없음], when: "!interim_payment !interim_date balance_payment|interim_payment=0"}
      - {row: [융자금, "{assumed_loan:sum}, 채권자의 승낙을 받아 매수인이 승계하고 대금에서 뺀다"], when: assumed_loan}
      - {row: [임대보증금, "{assumed_deposit:sum}, 매수인이 반환 채무를 승계하고 대금에서 뺀다"], when: assumed_deposit}
      - row: [잔금, "{balance_payment:sum}, {balance_date}에 지급"]
      - row: [입금 계좌, "{account}"]
      - article: 소유권 이전과 인도
      - text: 매도인은 잔금을 받는 것과 동시에 소유권이전등기에 필요한 서류를 모두 매수인에게 주고 부동산을 인도한다.
      - article: 권리의 제한과 부담의 정리
      - text: >-
          매도인은 잔금일까지 저당권·전세권·임차권·압류 등 소유권을 제한하는 권리를 없애고 밀린 세금과 부담금을 내어, 제한 없는 소유권을 넘긴다.
          이 계약에서 매수인이 승계하기로 한 것은 예외로 한다.
      - article: 수익과 비용의 정산
      - clause: 부동산에서 생기는 수익과 관리비·공과금은 인도일 전날까지는 매도인의, 인도일부터는 매수인의 몫으로 한다.
      - clause: 세금은 법령이 정한 납세의무자가 낸다. 관리비예치금은 잔금일에 정산한다.
      - article: 하자에 대한 책임
      - text: 매수인이 과실 없이 알지 못한 하자가 있으면, 매수인은 그 사실을 안 날부터 6개월 안에 「민법」 제580조에 따라 매도인에게 책임을 물을 수 있다.
      - article: 인도 전의 멸실
      - text: 인도 전에 양쪽 모두의 잘못 없이 부동산이 멸실되어 넘길 수 없게 되면, 매도인은 대금을 청구하지 못하고 받은 돈을 돌려준다.
      - article: 계약금에 의한 해제
      - text: 중도금(중도금이 없으면 잔금)이 지급되기 전에는, 매도인은 계약금의 두 배를 돌려주고 매수인은 계약금을 포기하고 계약을 해제할 수 있다.
      - article: 채무불이행
      - text: >-
          한쪽이 이 계약을 지키지 않으면 상대방은 상당한 기간을 정해 서면으로 이행을 요구하고, 그 기간이 지나도 이행이 없으면 계약을 해제하고
          손해배상을 청구할 수 있다. 손해배상액은 따로 정하지 않으면 계약금과 같은 금액으로 한다.
      - {article: 중개보수와 확인·설명서, when: "!is_direct"}
      - clause: >-
          매도인과 매수인은 각자 중개보수 {broker_fee}(거래금액의 ____%, 부가가치세 {vat_included:yes} 포함 {vat_included:no} 별도)을 낸다.
          개업공인중개사의 고의나 과실로 계약이 무효가 되거나 취소·해제되면 내지 않는다.
        when: "!is_direct"
      - clause: 개업공인중개사는 {contract_date}에 중개대상물 확인·설명서와 공제증서 등 보증 서류의 사본을 양쪽에 준다.
        when: "!is_direct"
      - heading: 특약사항
      - insert: terms
      - heading: 서명
      - {text: "당사자는 위 내용을 읽고 확인한 뒤 서명 또는 날인하고, 장마다 간인하여 한 부씩 보관한다.", keep: true}
      - {text: "계약일 {contract_date}", style: centre, keep: true}
      - {row: [매도인, "{seller_name} (서명 또는 인)", 주민등록번호, "____________ - ______________"], tall: true, keep: true}
      - row: [주소, "{seller_address|}"]
      - row: [전화, "{seller_phone|}", 대리인, "{seller_agent} (서명 또는 인)"]
      - row: [대리인 주소, "", 대리인 주민번호, "____________ - ______________"]
      - insert: new_table
      - {row: [매수인, "{buyer_name} (서명 또는 인)", 주민등록번호, "____________ - ______________"], tall: true}
      - row: [주소, "{buyer_address|}"]
      - row: [전화, "{buyer_phone|}", 대리인, "{buyer_agent} (서명 또는 인)"]
      - row: [대리인 주소, "", 대리인 주민번호, "____________ - ______________"]
      - insert: new_table
      - {row: [중개사무소, "{broker_office|}", 중개사무소, ""], when: "!is_direct", tall: true}
      - {row: [사무소 소재지, "", 사무소 소재지, ""], when: "!is_direct"}
      - {row: [등록번호·전화, "", 등록번호·전화, ""], when: "!is_direct"}
      - {row: [대표, "__________________ (서명 및 인)", 대표, "__________________ (서명 및 인)"], when: "!is_direct"}
      - {row: [소속공인중개사, "__________________ (서명 및 인)", 소속공인중개사, "__________________ (서명 및 인)"], when: "!is_direct"}

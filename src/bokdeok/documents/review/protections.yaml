# Clauses that a contract should have. `shown` is matched against each rewritten statement that is
# not harmful; `when` must be in the contract's rewritten text for the clause to be asked for.
lien_ban:
  deal: lease
  new_only: true
  shown: (?:근저당|담보|권리|등기)[^.]{0,40}(?:(?:설정|변동|변경|받)[^,.]{0,5}¬|상태[를로]?.{0,12}유지)
  message: 입주 다음 날까지 새 근저당을 막는 특약이 없습니다. 잔금일에 설정된 근저당은 임차인보다 앞섭니다.
  basis: 주택임대차보호법 제3조
  wording_of: senior_lien
tax_disclosure:
  deal: lease
  new_only: true
  shown: 체납|미납국세|납세증명|완납증명
  message: 알리지 않은 체납 세금이나 선순위 임차인이 드러났을 때 손해 없이 해제하는 특약이 없습니다.
  basis: 주택임대차보호법 제3조의7
  wording_of: tax_arrears
refund_date:
  deal: lease
  shown: 새임차인.{0,30}(?:무관|~|여부).{0,40}(?:반환|지급)
  message: 새 임차인과 상관없이 만기에 보증금을 돌려준다는 특약이 없습니다. 법으로도 그렇지만 적어 두면 다툼이 줄어듭니다.
  wording_of: deposit_after_next_tenant
owner_account:
  deal: lease
  new_only: true
  shown: (?:임대인|소유자)[^,.]{0,8}(?:계좌|통장)|예금주
  message: 보증금을 소유자 명의 계좌로 낸다는 내용이 없습니다.
  wording_of: third_party_account
sale_notice:
  deal: lease
  shown: (?:매매|양도|소유[권자]|팔).{0,40}(?:고지|동의)
  message: 집을 팔 때 미리 알리게 하는 특약이 없습니다.
  wording_of: owner_swap
repairs:
  deal: lease
  shown: (?:수리|주요설비).{0,50}(?:Ⓛ|임대인의?부담)|Ⓛ.{0,40}(?:수리|필요한상태로유지)
  message: 큰 수리는 임대인이 한다는 내용이 없습니다.
  basis: 민법 제623조
  wording_of: all_repairs
loan_refund:
  deal: lease
  new_only: true
  when: 전세(?:자금)?대출|버팀목
  shown: 대출.{0,80}(?:반환|무효|해제)
  message: 전세대출을 받을 계획으로 보이는데, 대출이 거절되면 계약금을 돌려받는 특약이 없습니다.
  wording_of: earnest_money
guarantee_refund:
  deal: lease
  new_only: true
  when: 보증보험|전세계약서
  shown: 보증보험.{0,80}(?:반환|무효|해제|해지)
  message: 반환보증에 가입할 계획이라면, 가입이 거절될 때 계약을 풀 수 있는 특약이 필요합니다.
  wording_of: no_guarantee
senior_list:
  deal: lease
  new_only: true
  when: 다가구|다중주택
  shown: 부여현황|전입세대|선순위.{0,6}보증금
  message: 다가구주택인데 다른 세입자의 보증금을 서류로 확인하는 특약이 없습니다.
  basis: 주택임대차보호법 제3조의7
  wording_of: unverified_seniors
trust_consent:
  deal: lease
  when: 신탁
  shown: (?:신탁|수탁).{0,50}(?:동의|말소)
  message: 신탁된 집인데 신탁회사의 서면 동의를 받는 특약이 없습니다.
  wording_of: trust
clear_title:
  deal: sale
  shown: 말소|완전한소유권|(?:근저당|권리).{0,30}(?:제거|없애|정리)
  message: 잔금 때까지 근저당 등 제한 권리를 없앤다는 내용이 없습니다.
  basis: 민법 제568조
  wording_of: title_after_payment
defects:
  deal: sale
  shown: 담보책임|누수|(?<!권리의)하자.{0,40}(?:책임|수리|배상)
  message: 숨은 하자의 책임을 정한 특약이 없습니다. 없어도 민법이 적용되지만 적어 두면 다툼이 줄어듭니다.
  basis: 민법 제580조
  wording_of: seller_no_warranty

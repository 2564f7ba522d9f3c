# Where to get free help. A card names these by key.
legal_aid: 대한법률구조공단 (국번 없이 132, 무료 법률상담)
lease_mediation: 주택임대차분쟁조정위원회 (대한법률구조공단·LH·한국부동산원에서 운영)
commercial_mediation: 상가건물임대차분쟁조정위원회 (대한법률구조공단·LH·한국부동산원에서 운영)
fraud_centre: 전세피해지원센터 (1533-8119)
hug: 주택도시보증공사 HUG (1566-9009)
hf: 한국주택금융공사 (1688-8114)
myhome: 마이홈 주거복지 상담 (1600-1004)
rent_home: 렌트홈 또는 시·군·구청 임대사업자 담당 부서
noise_centre: 층간소음 이웃사이센터 (1661-2642)
apartment_mediation: 공동주택관리 분쟁조정위원회
defect_committee: 국토교통부 하자심사·분쟁조정위원회
condo_mediation: 시·도 집합건물분쟁조정위원회
national_tax: 국세상담센터 (국번 없이 126)
local_tax: 시·군·구청 세무 부서
district_office: 시·군·구청 부동산 담당 부서
community_centre: 읍·면·동 행정복지센터
registry: 관할 등기소 또는 인터넷등기소
court: 관할 법원 민원실
subscription: 청약홈 (1644-7445)
consumer: 소비자상담센터 (국번 없이 1372)
police: 경찰 (112)

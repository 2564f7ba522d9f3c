# Look these up as of the day the competing creditor took its security, not the lease date.

seoul_ceiling:
  label: 서울의 소액임차인 보증금 상한
  unit: won
  basis: [주택임대차보호법 시행령 제11조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 40000000
    2008-08-21: 60000000
    2010-07-26: 75000000
    2014-01-01: 95000000
    2016-03-31: 100000000
    2018-09-18: 110000000
    2021-05-11: 150000000
    2023-02-21: 165000000

seoul_protected:
  label: 서울의 최우선변제 한도
  unit: won
  basis: [주택임대차보호법 시행령 제10조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 16000000
    2008-08-21: 20000000
    2010-07-26: 25000000
    2014-01-01: 32000000
    2016-03-31: 34000000
    2018-09-18: 37000000
    2021-05-11: 50000000
    2023-02-21: 55000000

overcrowded_ceiling:
  label: 과밀억제권역 등의 소액임차인 보증금 상한
  unit: won
  basis: [주택임대차보호법 시행령 제11조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 40000000
    2008-08-21: 60000000
    2010-07-26: 65000000
    2014-01-01: 80000000
    2016-03-31: 80000000
    2018-09-18: 100000000
    2021-05-11: 130000000
    2023-02-21: 145000000

overcrowded_protected:
  label: 과밀억제권역 등의 최우선변제 한도
  unit: won
  basis: [주택임대차보호법 시행령 제10조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 16000000
    2008-08-21: 20000000
    2010-07-26: 22000000
    2014-01-01: 27000000
    2016-03-31: 27000000
    2018-09-18: 34000000
    2021-05-11: 43000000
    2023-02-21: 48000000

metropolitan_ceiling:
  label: 광역시 등의 소액임차인 보증금 상한
  unit: won
  basis: [주택임대차보호법 시행령 제11조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 35000000
    2008-08-21: 50000000
    2010-07-26: 55000000
    2014-01-01: 60000000
    2016-03-31: 60000000
    2018-09-18: 60000000
    2021-05-11: 70000000
    2023-02-21: 85000000

metropolitan_protected:
  label: 광역시 등의 최우선변제 한도
  unit: won
  basis: [주택임대차보호법 시행령 제10조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 14000000
    2008-08-21: 17000000
    2010-07-26: 19000000
    2014-01-01: 20000000
    2016-03-31: 20000000
    2018-09-18: 20000000
    2021-05-11: 23000000
    2023-02-21: 28000000

elsewhere_ceiling:
  label: 그 밖의 지역의 소액임차인 보증금 상한
  unit: won
  basis: [주택임대차보호법 시행령 제11조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 30000000
    2008-08-21: 40000000
    2010-07-26: 40000000
    2014-01-01: 45000000
    2016-03-31: 50000000
    2018-09-18: 50000000
    2021-05-11: 60000000
    2023-02-21: 75000000

elsewhere_protected:
  label: 그 밖의 지역의 최우선변제 한도
  unit: won
  basis: [주택임대차보호법 시행령 제10조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 12000000
    2008-08-21: 14000000
    2010-07-26: 14000000
    2014-01-01: 15000000
    2016-03-31: 17000000
    2018-09-18: 17000000
    2021-05-11: 20000000
    2023-02-21: 25000000

# The areas that the decree names beside 서울 and the 과밀억제권역. A 군 is never in either band.
areas:
  label: 소액임차인 기준의 지역 구분
  unit: table
  basis: [주택임대차보호법 시행령 제10조, 주택임대차보호법 시행령 제11조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15:
      overcrowded: []
      metropolitan: [부산, 대구, 광주, 대전, 울산]
    2010-07-26:
      overcrowded: []
      metropolitan: [부산, 대구, 광주, 대전, 울산, 인천, 경기 안산시, 경기 용인시, 경기 김포시, 경기 광주시]
    2016-03-31:
      overcrowded: []
      metropolitan: [부산, 대구, 광주, 대전, 울산, 인천, 세종, 경기 안산시, 경기 용인시, 경기 김포시, 경기 광주시]
    2018-09-18:
      overcrowded: [세종, 경기 용인시, 경기 화성시]
      metropolitan: [부산, 대구, 광주, 대전, 울산, 인천, 경기 안산시, 경기 김포시, 경기 광주시, 경기 파주시]
    2021-05-11:
      overcrowded: [세종, 경기 용인시, 경기 화성시, 경기 김포시]
      metropolitan: [부산, 대구, 광주, 대전, 울산, 인천, 경기 안산시, 경기 광주시, 경기 파주시, 경기 이천시, 경기 평택시]

unresolved_areas:
  label: 소액임차인 기준의 지역 구분이 정리되지 않은 곳
  unit: table
  basis: [주택임대차보호법 시행령 제10조, 주택임대차보호법 시행령 제11조]
  source: the decree still says 광역시, though 광주 merged into 전남광주통합특별시
  confidence: medium
  checked: 2026-12-25
  values:
    2001-09-15: []
    2026-07-01: [광주]

overcrowded_cities:
  label: 과밀억제권역에 속하는 시
  unit: table
  basis: []
  source: annex 1 of 수도권정비계획법 시행령, from transcriptions
  confidence: medium
  checked: 2026-12-25
  values:
    2001-09-15:
      wholly:
        [경기 의정부시, 경기 구리시, 경기 하남시, 경기 고양시, 경기 수원시, 경기 성남시, 경기 안양시, 경기 부천시, 경기 광명시,
         경기 과천시, 경기 의왕시, 경기 군포시, 인천 제물포구, 인천 미추홀구, 인천 부평구, 인천 계양구]
      partly: [경기 남양주시, 경기 시흥시, 인천 영종구, 인천 연수구, 인천 남동구, 인천 서해구, 인천 검단구]

# The boundary runs, or may run, through each `split` town.
overcrowded_towns:
  label: 일부만 과밀억제권역인 시의 동별 경계
  unit: table
  basis: []
  source: annex 1 of 수도권정비계획법 시행령, matched to present-day towns; earlier boundaries were not read
  confidence: low
  checked: 2026-12-25
  values:
    2001-09-15:
      경기 남양주시:
        mostly_inside: false
        except: [호평동, 평내동, 금곡동, 일패동, 이패동, 삼패동, 가운동, 수석동, 지금동, 도농동]
        split: [다산동]
      경기 시흥시: {mostly_inside: true, except: [], split: [정왕동, 배곧동, 죽율동, 거모동, 군자동, 월곶동]}
      인천 영종구: {mostly_inside: false, except: [], split: []}
      인천 연수구: {mostly_inside: true, except: [송도동], split: []}
      인천 남동구: {mostly_inside: true, except: [], split: [고잔동, 논현동, 남촌동]}
      인천 서해구: {mostly_inside: true, except: [청라동], split: []}
      인천 검단구: {mostly_inside: false, except: [백석동, 시천동], split: []}

# Each pair is the deposit ceiling and the protected amount, in won.
early_limits:
  label: 2001년 9월 15일 전의 소액임차인 기준
  unit: table
  basis: [주택임대차보호법 시행령 제10조, 주택임대차보호법 시행령 제11조]
  source: a copy of an official form and one calculator
  confidence: low
  checked: 2026-12-25
  values:
    1990-02-19:
      cities: [서울, 부산, 대구, 인천, 광주, 대전]
      city: [20000000, 7000000]
      elsewhere: [15000000, 5000000]
    1995-10-19:
      cities: [서울, 부산, 대구, 인천, 광주, 대전]
      city: [30000000, 12000000]
      elsewhere: [20000000, 8000000]
    1997-07-15:
      cities: [서울, 부산, 대구, 인천, 광주, 대전, 울산]
      city: [30000000, 12000000]
      elsewhere: [20000000, 8000000]
    2001-09-15: null

value_share:
  label: 주택가액 대비 최우선변제 합계의 상한
  unit: percent
  basis: [주택임대차보호법 제8조]
  source: statute text; the figure is older than this date
  confidence: high
  checked: 2026-12-25
  values:
    1990-02-19: 50

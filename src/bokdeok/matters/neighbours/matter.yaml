title: 이웃과의 다툼
sides: [tenant, owner]
facts:
  - neighbours_trouble
  - neighbours_role
  - neighbours_building
  - neighbours_reported
  - neighbours_leak_source
  - neighbours_loss
figures:
  suit_stamp: 소송의 인지대
  suit_service: 소송의 송달료
cards:
  - floor_noise_procedure
  - floor_noise_standard
  - noise_damages_or_leaving
  - noise_retaliation
  - secondhand_smoke
  - leak_from_upstairs
  - common_part_repair_costs
  - parking_in_shared_building
  - private_use_of_common_parts
  - nuisance_neighbour_in_building
  - condo_dispute_mediation
  - bylaws_bind_tenants
  - alterations_and_balcony_works
  - pets_in_rented_home
  - construction_noise_and_cracks
  - boundary_and_fence
  - building_distance_and_privacy
  - overhanging_branches
  - right_of_way
  - sunlight_and_view
  - using_neighbours_property_for_works
leads_to: [repairs, leaving_early, management_fees, being_sued]
help: [noise_centre, apartment_mediation, condo_mediation, legal_aid]
routes:
  tenant:
    opening: 직접 맞서기 전에 기록을 남기고, 사이에 설 사람을 통하세요.
    steps:
      - &record
        do: 언제 무슨 일이 있었는지 날짜와 시간을 적고 사진과 영상을 남깁니다.
      - do: 집주인에게 문자로 알립니다. 물이 새는 등 집이 상했다면 바로 알려야 합니다.
        basis: 민법 제634조
      - &tell
        do: 관리사무소나 관리인이 있으면 사실 확인과 중재를 요청하고 접수 기록을 남깁니다.
        unless: {neighbours_reported: true}
      - &trace
        do: 양쪽이 보는 자리에서 누수 탐지를 하고, 원인이 적힌 소견서와 복구 견적서를 받습니다.
        when: {neighbours_trouble: leak}
      - &measure
        do: 층간소음 이웃사이센터에 상담과 측정을 신청합니다.
        when: {neighbours_trouble: noise}
      - &mediate
        do: 풀리지 않으면 공동주택관리, 집합건물, 환경 분쟁의 조정 기관 가운데 맞는 곳에 조정을 신청합니다.
      - &sue
        do: 피해를 본 쪽은 마지막으로 법원에 중지와 손해배상을 청구할 수 있습니다.
        basis: 민법 제750조
        unless: {neighbours_role: accused}
    lawyer: &lawyer 조정까지는 직접 할 수 있습니다. 누수 원인을 다투어 감정이 필요하거나 가처분을 신청하려면 변호사와 상담하고, 위협을 받으면 바로 112에 신고하세요.
  owner:
    opening: 직접 맞서기 전에 기록을 남기고, 사이에 설 사람을 통하세요.
    steps: [*record, *tell, *trace, *measure, *mediate, *sue]
    lawyer: *lawyer
checked: 2026-12-31

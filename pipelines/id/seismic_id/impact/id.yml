# Buildings, evacuations, losses and secondary hazards in Indonesian, for `include: [casualties, impact]`.
words:
  # Buildings
  premises: rumah|bangunan|gedung|hunian|ruko|toko|kios|sekolah|masjid|gereja|kuil|fasilitas|ruang kelas|unit
  premises_kind: warga|penduduk|tinggal|lain/nya|umum|ibadah|pendidikan|kesehatan|dasar|kosong|tua|sakit|dinas|<premises>
  counted_premises: <count> (unit|buah)? <premises> (dan? <premises_kind>){0,3}
  came_down: roboh|rubuh|runtuh|ambruk|hancur|rata dengan tanah|luluh lantak|hanyut|rusak total
  brings_down: merobohkan|robohkan|meruntuhkan|runtuhkan|menghancurkan|hancurkan|meratakan|ratakan|meluluhlantakkan
  harmed: rusak !total|kerusakan|retak|terdampak|(tidak|tak) layak huni|<came_down> (atau|dan) rusak
  harm_grade: berat|sedang|ringan|parah
  counted: {roboh|hancur: buildings_destroyed, rusak: buildings_damaged, dievakuasi: evacuated}

  # People
  moved_out: dievakuasi|diungsikan|direlokasi|dipindahkan|(diminta|diperintahkan|diimbau) untuk? (mengungsi|evakuasi|menjauh)
  sheltered: (ditampung|berlindung) di|(di|ke) (pusat|tempat|posko) (evakuasi|penampungan)

  # Money
  money_scale: {miliar|milyar: 1000000000, triliun: 1000000000000}
  decimal_mark: ","
  currency:
    rp .?|rupiah|idr: IDR
    (us|as)? \$|usd|dol/ar/lar (as|amerika serikat?)?: USD
    dolar australia: AUD
    dolar selandia baru: NZD
    dolar taiwan: TWD
    €|euro: EUR
    yen: JPY
    yuan: CNY
    baht: THB
    ringgit: MYR
    lira: TRY
    # A name that several countries use is settled by the country of the text.
    peso: {PH: PHP, MX: MXN, CL: CLP, CO: COP}
    rupee: {IN: INR, PK: PKR, NP: NPR, LK: LKR}

rules:
  - label: DAMAGES
    slot: buildings_destroyed
    normalize: damage_count
    priority: 0.5
    match:
      - <counted_premises> <were>{0,3} !<harmed> <came_down>
      - "[<counted_premises>] <aside> <were>{0,3} !<harmed> <came_down>"
      - <brings_down> <counted_premises>
      - <premises> yang? <came_down> <word>{0,5} <reaches> [<count> unit?] !<unit> !<person>
  - label: DAMAGES
    slot: buildings_damaged
    normalize: damage_count
    priority: 0.5
    match:
      - <counted_premises> <were>{0,3} <harmed> !<harm_grade>
      - "[<counted_premises>] <aside> <were>{0,3} <harmed> !<harm_grade>"
      - (merusak|rusak|kerusakan pada) <counted_premises>
      - "[<count> unit? rumah] (,|dan|serta) (<figure>|<numeral>) (!<ruined> <any>){1,30} <harmed>"  # the head of a list
      - <premises> yang? rusak !<harm_grade> <word>{0,5} <reaches> [<count> unit?] !<unit> !<person>
  # One grade of damage, which is the whole only where the text gives no other.
  - label: DAMAGES
    slot: buildings_damaged
    normalize: damage_count
    kind: share
    priority: 0.5
    match:
      - <counted_premises> <were>{0,3} <harmed> <harm_grade>
      - "[<counted_premises>] <aside> <were>{0,3} <harmed> <harm_grade>"
  # The buildings are named once: "200 rumah hancur dan 3.000 lainnya rusak".
  - label: DAMAGES
    slot: buildings_destroyed
    normalize: damage_count
    kind: elliptic
    priority: 0.4
    match: <premises> ~12 [<count> (lainnya|di antaranya)? <were>{0,2} !<harmed> <came_down>]
  - label: DAMAGES
    slot: buildings_damaged
    normalize: damage_count
    kind: elliptic
    priority: 0.4
    match: <premises> ~12 [<count> lainnya? <were>{0,2} rusak] !<harm_grade>

  - label: PEOPLE
    slot: evacuated
    normalize: count
    with: {least: 2}
    priority: 0.5
    match:
      - <who> <were>{0,3} <moved_out>
      - "[<count> <person>] <aside> <were>{0,3} <moved_out>"
      - (mengevakuasi|evakuasi|mengungsikan|ungsikan) <count> <person>
      - (minta|meminta|memerintahkan|perintahkan) [<count> <person> untuk? mengungsi]
  - label: PEOPLE
    slot: [evacuated, homeless]
    normalize: count
    with: {least: 2}
    kind: sheltered
    priority: 0.5
    match: <who> <were>{0,3} <sheltered>|menampung <count> <person>

  - label: MONEY
    slot: loss
    normalize: money
    priority: 1
    match:
      - <bound>? <currency> (low=<figure> (juta|<money_scale>)? (hingga|sampai|-) <currency>?)? <amount> <money_scale>?
      - <bound>? (low=<figure> (hingga|sampai|-))? <amount> <money_scale>? !(rp|usd|us|\$) <currency>

  - label: HAZARD
    slot: landslide
    with: {value: true}
    priority: 1
    match: (tanah|tebing)? longsor/an|(guguran|runtuhan) (batu|tebing)|aliran lumpur|tebing <were>? (runtuh|ambrol)
  - label: HAZARD
    slot: fire
    with: {value: true}
    priority: 1
    match: <!pemadam kebakaran|terbakar|kobaran api|api berkobar

  - cue: cost
    scope: [10, 14]
    labels: [MONEY]
    match: kerugian/nya|rugi|kerusakan|biaya|rekonstruksi|pembangunan kembali|ditaksir|menaksir
  - cue: insured
    scope: [8, 12]
    labels: [MONEY]
    match: asuransi|reasuransi|klaim
  - cue: aid_money
    scope: [10, 14]
    labels: [MONEY]
    match: >-
      bantuan|donasi|sumbangan|menyumbang|santunan|stimulan|dana|anggaran|pinjaman|hibah|logistik|mengucurkan|menyalurkan|mengalokasikan|galang
  - cue: market_money
    scope: [10, 12]
    labels: [MONEY]
    match: saham|harga/nya|seharga|laba|pendapatan|ekspor|gaji|tiket|per (hari|bulan|tahun|kilogram)
  - cue: set_off
    scope: [4, 8]
    labels: [HAZARD]
    match: picu|memicu|dipicu|menyebabkan|mengakibatkan|menimbulkan|akibat|menutup|tertutup|menimbun|menimpa
  - cue: risk
    scope: [4, 10]
    labels: [HAZARD]
    match: risiko|bahaya|ancaman|potensi|rawan|waspada/i|mencegah|hindari|terhindar|hujan|apabila|periksa|ikutan

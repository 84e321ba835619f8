# Tolls and material damage in Indonesian, for any scenario that says `include: [casualties]`.
words:
  # People
  person: >-
    orang|jiwa|warga|penduduk|korban|anak|balita|bayi|remaja|lansia|pria|perempuan|wanita|siswa|siswi|murid|pelajar|santri|mahasiswa
    |pekerja|karyawan|buruh|penambang|petani|nelayan|pendaki|wisatawan|turis|pasien|penumpang|pengendara|jemaat|jemaah|penghuni/nya
    |wni|wna|lain/nya|<families>
  families: kk|kepala keluarga|keluarga
  who: <count> <person>{0,3} (\( <word>{1,4} \))? (di antaranya)?
  # Where they were: "3 warga di Garut tewas", or with no preposition, "3 warga Garut tewas".
  aside: (di|asal|dari) (!<were> !<ruined> !<died> !<hurt> <word>){1,5}|<area_noun>? <name>{1,2}
  someone: seorang (!<were> !<died> !<hurt> !<lost> <word>){1,3} (\( <two_digits> \)|berusia <two_digits> tahun)?
  were: >-
    yang|telah|sudah|masih|juga|dilaporkan|dinyatakan|dipastikan|dikabarkan|dikonfirmasi|terkonfirmasi|tercatat|diketahui|ditemukan
    |diduga|mengalami|alami|menderita|terpaksa|harus|kini|ikut|turut|dalam (kondisi|keadaan)|berhasil|sempat|memilih
  died: tewas|meninggal dunia?|wafat|kehilangan nyawa|korban jiwa|kematian
  kills: menewaskan|tewaskan|merenggut|renggut|membunuh
  hurt: luka luka|luka|terluka|cedera|cidera
  hurt_grade: berat|ringan|sedang|serius|parah
  lost: hilang|belum ditemukan|dalam pencarian|dicari
  trapped: <lost>|terjebak|terperangkap|tertimbun|terkubur
  unhoused: >-
    mengungsi|pengungsi|kehilangan (tempat tinggal|rumah)|telantar|(bertahan|tinggal|berada|tidur)? di (tenda|pengungsian)
    |meninggalkan rumah
  reaches: >-
    menjadi|jadi|mencapai|capai|tembus|menembus|berjumlah|sebanyak|tercatat|terdata|ada|adalah|angka|ke|kini|sejauh ini|tetap|tinggal|bertahan di|lewati|:
  # What a bare number counts, by the last of these words before it.
  counted:
    <died>|<kills>|jenazah: deaths
    <hurt>|melukai: injured
    hilang: missing
    mengungsi|pengungsi: homeless
  not_a_toll: <unit>|<month_name>|<building>|unit|<person>{0,2} <were>{0,2} (<hurt>|<lost>|mengungsi)
  other_toll: <hurt>|<lost>|<building>|mengungsi|pengungsi|<died>

  authority: >-
    bnpb|bpbd|basarnas|polisi|kepolisian|pemerintah|otoritas|pejabat|kementerian|menteri|gubernur|bupati|wali kota|presiden|junta
    |militer|palang merah|pbb|pertahanan sipil|media pemerintah|juru bicara|xinhua

  unit: ekor|ternak

  # Damage
  loss:
    korban (jiwa|meninggal dunia?|tewas)|korban !(luka|cedera)|jiwa|kematian|yang (tewas|meninggal): deaths
    korban? (luka luka|luka|cedera)|yang (terluka|luka): injured
    kerusakan|kerugian (material|materiil|materi)|<building> yang? (rusak|roboh): damage
  loss_phrase: <loss> (bangunan|rumah|infrastruktur|berarti|signifikan|besar|serius|parah|tambahan|baru|material){0,2}
  none_link: >-
    ada/nya|laporan|informasi|info|kabar|data|resmi|awal|langsung|segera|masuk|mengenai|tentang|terkait|soal|dampak|yang|menerima
    |mendapat/kan|terima|melaporkan|dilaporkan|menemukan|ditemukan|menimbulkan|timbulkan|menyebabkan|mengakibatkan|mengalami|memakan
    |menelan|terdapat|tercatat|terjadi/nya|sampai|berdampak|pada|jatuhnya|tanda|warga|menyebutkan|secara
  so_far: belum|laporan|dilaporkan|sejauh ini|sementara|hingga
  building: >-
    rumah|bangunan|gedung|sekolah|masjid|musala|gereja|pura|kuil|pagoda|hotel|ruko|toko|kios|pasar|kantor|puskesmas|jembatan|jalan
    |tembok|dinding|atap|plafon|genteng|genting|kaca|pagar|menara|tiang|dermaga|fasilitas|infrastruktur|permukiman|apartemen|kelas|pipa
  ruined: >-
    rusak|roboh|rubuh|runtuh|ambruk|ambrol|hancur|retak|amblas|ambles|rata dengan tanah|luluh lantak|porak poranda
  broken: pecah|patah|putus|terputus|jatuh|berjatuhan|rontok|miring|terbelah
  wrecking: >-
    merusak|merobohkan|robohkan|meruntuhkan|runtuhkan|menghancurkan|hancurkan|meratakan|ratakan|meluluhlantakkan|memorakporandakan|rusak

rules:
  - mask: true
    priority: 1
    match:
      - berapa (jumlah)? korban
      - (mencegah|mengurangi|mengecek|memeriksa|potensi|kemungkinan|risiko|ada tidaknya|ada atau tidak/nya|apakah ada) (korban jiwa? (dan|atau))? [kerusakan]
      - (bisa|dapat|berpotensi) <word>{0,4} [kerusakan]
      # Advice, which closes most bulletins
      - (menghindari|hindari|menjauhi|jauhi|menjauh) <word>{0,8} [<building> yang <word>? <ruined> ((atau|dan) <ruined>)?]
      - (untuk|guna) memastikan [(tidak|tak) ada (kerusakan|korban)]
      - (periksa|pastikan|memastikan|memeriksa) ~16 [(tidak|tak) ada kerusakan] ~6 membahayakan
      - skala <word>{0,3} mmi (berarti|artinya) ~30 [kerusakan]
  - label: DAMAGES
    slot: deaths
    normalize: count
    match:
      - <who> <were>{0,4} <died>
      - "[<count> <person>{1,2}] <aside> <were>{0,3} <died>"
      - (<kills>|(menelan|telan|memakan) (korban jiwa?)?) (total|sebanyak|nyawa)? <count> (<person>|nyawa){0,2}
      - (korban (yang)? <died>|korban jiwa|(angka|jumlah) kematian|(jumlah|total) korban !<other_toll>) (!<other_toll> <any>){0,28} <reaches> [<count> <person>?] !<not_a_toll>
      - (korban <died>|korban jiwa) [<count> <person>?] !<not_a_toll>
  - label: DAMAGES
    slot: deaths
    normalize: count
    kind: unsure
    match:
      - <count> (jenazah|jasad|nyawa)
      - korban !<other_toll> (!<other_toll> <word>){0,8} (jadi|menjadi|capai|mencapai|tembus) [<count> <person>?] !<not_a_toll>
  - label: DAMAGES
    slot: deaths
    normalize: count
    with: {number: 1}
    kind: one_person
    match: <someone> <were>{0,3} <died>|<kills> seorang <word>
  - label: DAMAGES
    slot: injured
    normalize: count
    match:
      - <who> <were>{0,4} <hurt> !<hurt_grade>
      - "[<count> <person>{1,2}] <aside> <were>{0,3} <hurt>"
      - (melukai|lukai|mencederai) <count> <person>{0,2}
      - (korban (yang)? <hurt>|jumlah <person>? yang? <hurt>) (!<other_toll> <word>){0,10} <reaches> [<count> <person>?] !<not_a_toll>
      - korban <hurt> [<count> <person>]
  - label: DAMAGES
    slot: injured
    normalize: count
    kind: unsure
    match: <who> <were>{0,4} (<hurt> <hurt_grade>|dirawat|dilarikan ke|pingsan|lecet|patah tulang)
  - label: DAMAGES
    slot: injured
    normalize: count
    with: {number: 1}
    kind: one_person
    match: <someone> <were>{0,3} <hurt>
  - label: DAMAGES
    slot: missing
    normalize: count
    match:
      - <who> (<were>|dikhawatirkan){0,4} <trapped>
      - <person> yang? hilang <word>{0,4} <reaches> [<count> <person>?] !<not_a_toll>
  - label: DAMAGES
    slot: homeless
    normalize: count
    with: {least: 2}
    match:
      - <who> <were>{0,4} <unhoused>
      - "[<count> <person>] <aside> <were>{0,3} <unhoused>"
      - (pengungsi|yang mengungsi) (!<other_toll> <word>){0,8} <reaches> [<count> <person>?] !<not_a_toll>

  - label: DAMAGES
    normalize: share
    kind: field
    priority: 1
    match: "<counted> : [<count> (<person>|unit)?] (!<word>|!!(<word>{1,3} :))"
  - label: DAMAGES
    normalize: share
    kind: share
    priority: -0.5
    match: (dan|serta|,|;|:|sedangkan|sementara) [!<vague> <count> <person>{0,2}] (berada|ada)? di !antaranya

  - label: DAMAGES
    normalize: absence
    with: {flags: [damage]}
    kind: absence
    priority: 1
    match:
      - <!(ada|atau) (tidak|tak|belum|tanpa|nihil) <none_link>{0,6} <loss_phrase> (,? (atau/pun|dan|maupun|serta|,) <none_link>{0,2} <loss_phrase>){0,3}
      - <loss> ((dan|maupun) <loss>)? :? nihil
  - label: DAMAGES
    slot: damage
    with: {value: true}
    match:
      - <building> (!(tidak|tak|belum|di) <word>){0,4} <ruined>
      - <building> <word>{0,2} di (!(tidak|tak|belum) <word>){1,5} [<ruined>]  # leaves the place its own entity
      - <building> <word>? <were>{0,2} <broken>
      - <wrecking> (<word>|<figure>){0,3} <building>
      - (reruntuhan|puing) <building>
  - label: DAMAGES
    slot: damage
    with: {value: true, _firmness: 0.9}  # a phrase that says what fell is more telling
    match: kerusakan (parah|berat|ringan|sedang|bangunan)?|retakan|keretakan
  - label: DAMAGES
    slot: damage
    with: {value: true, _firmness: 0.5}
    kind: utility
    match: (pemadaman|mati|tanpa|padamkan) listrik|listrik <were>{0,2} (padam|mati|terputus)
  - label: DAMAGES
    slot: damage
    with: {value: true}
    kind: unsure
    match: reruntuhan|puing|<ruined>
    fallback: true

  - cue: negated_damage
    match: (tidak|tak) <were>{0,2} <ruined>
    scope: [0, 0]
    slots: [damage]
    detail: value
    with: {value: false}
  - cue: source
    scope: [25, 25]
    labels: [DAMAGES]
    slots: [deaths, injured, missing, homeless, buildings_destroyed, buildings_damaged]
    detail: reported_by
    match:
      - "[<authority>] <word>{0,3} (mengatakan|menyatakan|menyebut/kan|melaporkan|mencatat|mengonfirmasi|mengumumkan)"
      - (menurut|kata|data) <word>{0,2} [<authority>]
  - cue: toll
    scope: [0, 20]
    match: (jumlah|total) korban|korban (tewas|meninggal|jiwa)|angka kematian
  - cue: whole
    scope: [8, 12]
    labels: [DAMAGES, PEOPLE]
    match: total/nya|seluruhnya|keseluruhan|secara nasional|di seluruh|kedua negara
  - cue: alone
    scope: [10, 10]
    labels: [DAMAGES, PEOPLE]
    match: saja|terparah|paling (parah|terdampak)|terbanyak|sebagian besar|negara tetangga
  - cue: of_whom
    scope: [3, 8]
    labels: [DAMAGES, PEOPLE]
    match: di antaranya|diantaranya|termasuk|terdiri|rincian/nya|dari (jumlah|total) (itu|tersebut)
  - cue: additional
    scope: [3, 3]
    labels: [DAMAGES, PEOPLE]
    match: lagi|tambahan|secara terpisah
  - cue: corrected
    scope: [10, 14]
    labels: [DAMAGES, PEOPLE, MAGNITUDE]
    match: >-
      ralat|meralat|diralat|koreksi|dikoreksi|mengoreksi/nya|revisi|merevisi|direvisi|menurunkan/nya|diturunkan|data ganda|(tercatat|terhitung) dua kali
      |dimutakhirkan|pemutakhiran

# Earthquakes in Indonesian. docs/patterns.md explains the syntax.
include: [casualties, impact]

words:
  quake: gempa bumi|gempa/nya|gempabumi|pascagempa|lindu
  not_a_name: >-
    gempa|gempabumi|tsunami|magnitudo|mag|kedalaman|kedlmn|lok|lintang|bujur|ls|lu|bt|mmi|sr|skala|bmkg|bnpb|bpbd|update|info|tektonik
    |susulan|dangkal|terkini|berpotensi|episenter
  opener: gempa|bmkg
  place_preposition: gempa|pascagempa

  not_a_toll: magnitudo|<quake>|sr|skala
  unit: magnitudo|sr|mmi

  # Measures
  scale: {sr|skala richter|richter: Richter, mw|magnitudo momen: Mw, ml: ML, mb: mb}
  magnitude_word: magnitudo/nya|bermagnitudo|magnitude|bermagnitude|mag .?
  strength_word: berkekuatan|kekuatan/nya
  strength: number=(<decimal>|<digit>)
  magnitude_link: sebesar|mencapai|menjadi|jadi|sekitar|awal|terbesar|terkecil|hingga|adalah|yakni|tercatat|gempa|update|:|\=|m|\( m \)
  on_scale: pada? <scale> (\( sr \))?
  intensity_scale: {mmi|modified mercalli intensity|mercalli: Mercalli, shindo: shindo}
  roman: i|ii|iii|iv|v|vi|vii|viii|ix|x|xi|xii
  grade: <roman> ((-|hingga|sampai)? <roman>)?
  time_unit: {detik: 1, menit: 60}
  north_south: {lu|lintang utara: 1, ls|lintang selatan: -1}
  east_west: {bt|bujur timur: 1, bb|bujur barat: -1}
  degrees: â? °|derajat  # "Â°" is the sign in a page that was wrongly decoded
  latitude: -? lat=<figure> <degrees>? <north_south> (\( (lu|ls) \))?
  longitude: lon=<figure> <degrees>? <east_west> (\( (bt|bb) \))?

  # Alerts
  alert: peringatan dini?|ancaman|risiko|potensi
  wave: <!(berpotensi|dan|disusul) tsunami|gelombang
  lifted: dicabut|berakhir|diakhiri|dibatalkan|berlalu|dihentikan
  lifts: cabut|mencabut|akhiri|mengakhiri|membatalkan|batalkan|pencabutan

rules:
  - {label: EVENT_TYPE, match: <quake>, kind: quake, with: {value: earthquake}, priority: 2}
  - label: EVENT_TYPE
    match: (gempa bumi?|gempabumi) (susulan|pendahuluan|pembuka)|aftershock
    kind: aftershock
    with: {value: aftershock}
    priority: 2
  - {label: EVENT_TYPE, match: tsunami, kind: tsunami, with: {value: tsunami}, priority: 2}
  # An agency's headline has no word for the quake: "M 5,2 - 118 km Tenggara Tutuyan".
  - label: EVENT_TYPE
    match: ^ [m|mag] :? <decimal> (-|,|<figure>)
    kind: [quake, bulletin]
    with: {value: earthquake}
    priority: 2
    fallback: true
  - mask: true
    priority: 3
    match:
      - pusat peringatan tsunami
      - (direktur|direktorat|bidang|mitigasi|pusat|informasi) (gempa bumi?|gempabumi) dan (peringatan dini)? tsunami
      - (lore|danau|kecamatan) [lindu]
      # These name no quake that struck: a drill, a design, a likeness, a volcano's signals.
      - (simulasi/kan|latihan|skenario|tahan|anti|rawan|mirip|seperti|kayak|bak|dikira) [<quake>]
      - "[gempa] (politik|guguran|embusan|hembusan|letusan|erupsi|harmonik|hibrida|tektonik jauh)"
      - (<figure>|<numeral>|kali) [gempa] (vulkanik|tremor)
      # When a wave came ashore
      - "[<at>? <clock_figures> <zone>] \\)? (dengan (ketinggian|tinggi)|setinggi|<figure> (m|meter|cm)|, (gelombang|tsunami))"
      - <wave> (!<quake> !<at> <any>){0,35} [<at> <clock_figures> <zone>?]

  - label: MAGNITUDE
    normalize: number
    with: {least: 0.5, most: 10}
    match:
      - <strength_word>? <magnitude_word> <magnitude_link>{0,3} <strength> (<on_scale>|!<unit>)
      - <strength_word> <magnitude_link>{0,3} <strength> (<on_scale>|magnitudo|magnitude|m|!<unit>)
      - <strength> (magnitudo|magnitude|<on_scale>)
      - (m|mw|ml|mb) (:|\=)? number=<decimal> (<on_scale>|!<unit>)
      - <quake> susulan? [m number=<digit>|number=<decimal> m?] !<unit>
  - label: MAGNITUDE
    normalize: number
    with: {least: 1, most: 9.9}
    kind: bare
    priority: -1
    match: "<!(<at>|rp) [number=<decimal>] !<unit> !juta !ribu !m !<north_south>"

  - label: DEPTH
    normalize: number
    with: {most: 800, places: 1}
    match:
      - (kedalaman/nya|berkedalaman|sedalam|kedlmn|kdlmn) (:|\=|sekitar|hanya|dangkal)? <distance>
      - kedalaman/nya (!<length_unit> !<bearing> !(jarak|berjarak|dan) <word>|,|\(|\)){1,8} [<distance>] !<bearing>
      - <distance> di bawah (permukaan|tanah|laut|dasar)
      - hiposenter/nya <word>{0,3} [<distance>] !<bearing>

  - label: GEO_COORD
    normalize: coordinates
    priority: 2
    match:
      - <latitude> (dan|,|;|-|\/|serta){0,2} <longitude>
      - <longitude> (dan|,|;|-){0,2} <latitude>
      - lintang :? lat_minus=-? lat=<figure> <north_south>? (dan|,|;)? bujur :? lon_minus=-? lon=<figure> <east_west>?

  - label: PEOPLE
    slot: rescued
    normalize: count
    match:
      - <who> <were>{0,3} (diselamatkan|(ditarik|dikeluarkan|dievakuasi) (hidup hidup|dengan selamat))
      - (menyelamatkan|selamatkan) <count> <person>
  - label: PEOPLE
    slot: affected
    normalize: count
    match:
      - <count> (<person> (\( kk \))?){1,2} <were>{0,3} (terdampak|terkena dampak)
      - <person> yang? terdampak <word>{0,3} <reaches> [<count> <person>]
      - berdampak (pada|terhadap) <count> <person>
  - label: DURATION
    normalize: number
    with: {most: 600}
    match: >-
      (berlangsung|durasi/nya|berdurasi|(terasa|dirasakan|bergetar|berayun|ayunan|guncangan|getaran|mengguncang) <word>{0,4})
      (selama|sekitar|hampir|kurang lebih|lebih dari|<two_digits> (-|hingga|sampai)?){0,3} [<amount> <time_unit>] !(setelah|kemudian|sebelum)
  - label: INTENSITY
    priority: 1
    match:
      - value=<grade> <intensity_scale>
      - <intensity_scale> \)? value=<grade>
      - (intensitas|skala) value=<grade> !<intensity_scale> !<roman>
  - label: ALERT
    with: {value: lifted}
    priority: 2
    match:
      - "<!pusat [<alert>] tsunami (!(belum|tidak|hingga|sampai|sebelum) <any>){0,30} <lifted>"
      - <!belum <lifts> <word>{0,2} [<alert>]
  - label: ALERT
    with: {value: none, _firmness: 0.5}
    priority: 1
    match:
      - (tidak|tak|tdk|tanpa|menepis) (ada/nya|mengeluarkan|menunjukkan|memiliki|menimbulkan|memicu|akan|sampai){0,2} [<alert>|berpotensi] <word>{0,3} tsunami
      - (tidak|tak) (akan|sampai)? [memicu|menimbulkan|menyebabkan] gelombang? tsunami
  - label: ALERT
    with: {value: issued, _firmness: 0.5}  # a text that lifts a warning also recalls it
    match: "[peringatan dini?|berpotensi|siaga|waspada] (memicu|menimbulkan|terjadi|potensi)? tsunami"

  - cue: agency
    scope: [25, 25]
    crosses: true
    labels: [MAGNITUDE]
    detail: agency
    match:
      - bmkg|bbmkg|usgs|emsc|gfz|jma|phivolcs|pvmbg|ptwc|afad|ingv|cenc|cwa|geonet
      - badan meteorologi ,? klimatologi ,? dan geofisika|(survei|badan) geologi (amerika serikat|as)?|badan meteorologi jepang
  - cue: bulletin
    match: (magnitudo|mag|kedalaman|kedlmn|kdlmn|lok|lokasi|koordinat|waktu) (:|\=)
  - cue: struck
    scope: [5, 10]
    match: <shakes>|diguncang|digoyang|dilanda|dihantam|terjadi|tercatat|terekam|mencatat
  - cue: epicentre
    scope: [0, 25]
    labels: [LOCATION]
    detail: _near_epicentre
    with: {value: true}
    match: episenter/nya|episentrum/nya|berpusat|pusatnya|titiknya|(pusat|titik|lokasi) <quake>|berlokasi|lepas pantai|lok
  - cue: epicentre
    scope: [0, 7]
    labels: [LOCATION]
    match: <quake> (!(dirasakan|terasa|tsunami) <any>){0,10} [mengguncang]
  - cue: felt
    scope: [2, 25]
    match: dirasakan|terasa|merasakan/nya|rasakan|mmi
  # What follows a tsunami, up to the next word for the quake, is where the waves went.
  - cue: reached
    scope: [0, 0]
    labels: [LOCATION]
    match: &reached
      - (<!dan tsunami|status (siaga|waspada)) [(!<quake> <any>){1,40}]
      - "[(!<quake> <word>){1,4}] (diterjang tsunami|siaga|waspada)"
      - <figure> (cm|sentimeter|meter) di [(!<quake> <any>){1,6}]
  - {cue: felt, scope: [0, 0], labels: [LOCATION], match: *reached}
  - cue: reached
    scope: [0, 0]
    labels: [LOCATION]
    match: (dirasakan|terasa) [(!<quake> !<shakes> !(berpusat|pusat/nya|episenter|terjadi) <any>){1,30}]
  - cue: rescue
    match: penyelamat/an|penolong|basarnas|sar|evakuasi|dievakuasi|reruntuhan|pencarian|darurat|penyintas
  - cue: panic
    match: panik|kepanikan|berhamburan|berlarian|terbangun|kaget|dikejutkan|ketakutan|saksi
  - cue: aid
    scope: [8, 12]
    match: bantuan|kirim|mengirim/kan|belasungkawa|donasi|kemanusiaan|sumbangan|salurkan|menyalurkan
  - cue: geology
    match: lempeng|sesar|patahan|cincin api|subduksi|megathrust|deformasi|mekanisme
  - cue: volcano
    match: erupsi|letusan|meletus|vulkanik|lava|lahar|kawah|magma|gunung api|embusan|hembusan|amplitudo|tremor
  - cue: other_disaster
    match: >-
      ledakan|banjir|topan|siklon|badai|puting beliung|angin kencang|karhutla|kekeringan|wabah|covid|kecelakaan|bom|perang|serangan !jantung
  - cue: figurative
    scope: [3, 3]
    match: >-
      politik|pemilu|partai|koalisi|ekonomi|bursa|saham|liga|gol|transfer|skandal|industri|perusahaan|seperti|mirip|bak|serasa|dikira|kira|mimpi
  - cue: commemoration
    match: mengenang|kenang|memperingati|peringati|tugu|monumen|museum|tabur bunga|kilas balik|mengheningkan|hari ini dalam sejarah
  - cue: rebuilding
    match: rekonstruksi|rehabilitasi|pembangunan kembali|pemulihan|huntap|hunian tetap|terdakwa|didakwa|korupsi|nuklir|pltn|asuransi
  - cue: drill
    match: simulasi/kan|latihan|pelatihan|berlatih|dilatih|geladi|gladi|skenario/nya|kesiapsiagaan|tahan gempa|sosialisasi|edukasi
  - cue: study
    match: studi|penelitian|peneliti|riset|kajian|ilmuwan|jurnal|pakar|seminar
  - cue: culture
    match: film|novel|buku|album|konser|sinetron|aktor|aktris|artis|penyanyi|pameran

  # What kind of story it is
  - cue: breaking
    match: breaking|baru saja|terkini|belum (ada|diketahui)|mengutamakan kecepatan|info gempa
  - cue: known_quake
    scope: [1, 2]
    match: pascagempa|(pasca|sejak|usai|seusai|korban|penyintas|terdampak|pengungsi|dampak|penanganan|update) <quake>
  - cue: search
    match: >-
      ditemukan (selamat|hidup)|anjing pelacak|tim (sar|penyelamat|gabungan)|operasi (sar|pencarian)|tanda kehidupan|menyisir|alat berat|keajaiban
  - cue: donation
    match: donasi|galang|penggalangan|relawan|sumbangan|logistik|sembako|selimut|terpal|dapur umum
  - cue: funeral
    match: pemakaman|dimakamkan|makamkan|berkabung|kuburan massal|setengah tiang|salat gaib|peti jenazah|berduka
  - cue: solidarity
    match: solidaritas|belasungkawa|duka cita|dukacita|simpati|doa|mendoakan|siap membantu
  - cue: nationals
    scope: [6, 10]
    match: wni|wna|warga negara|kbri|kjri|kemlu|kemenlu|kementerian luar negeri|konsulat|pekerja migran|diaspora
  - cue: response
    match: >-
      tinjau|meninjau|kunjungi|mengunjungi|(tanggap|keadaan|status) darurat|posko|tenda|pengungsian|santunan|penjarahan|protes|ditangkap|kontraktor
      |desak|mendesak|dpr|dprd|terisolasi
  - cue: explainer
    match: apa (itu|yang)|^ (mengapa|kenapa|bagaimana|cara|mengenal|tips)|fakta|penjelasan|\?
  - cue: forecast
    scope: [8, 16]
    match: >-
      (bisa|dapat|mampu|berpotensi) (memicu|membangkitkan|melepaskan|menewaskan|menyebabkan|mencapai)|skenario terburuk|peluang/nya|prediksi
      |diprediksi|memprediksi|ramal/an|potensi gempa !susulan
  - cue: false_alarm
    scope: [15, 20]
    match: hoaks|hoax|(kabar|berita) bohong|palsu|salah kirim|cek fakta|keliru|(tidak|tak) (ada|pernah terjadi) gempa !susulan|bukan (akibat|karena)? gempa

  # Whose toll it is
  - cue: sequence
    scope: [8, 14]
    labels: [DAMAGES, PEOPLE]
    match: (rangkaian|serangkaian|rentetan|kedua|dua) <quake>|gempa (kembar|beruntun)
  - cue: main_shock
    scope: [6, 20]
    match: <quake> (utama|pertama|sebelumnya)|mainshock|<!\( (sebelumnya|seperti) diberitakan|diberitakan sebelumnya|(rangkaian|susulan) dari
  - cue: other_cause
    scope: [6, 12]
    labels: [DAMAGES, PEOPLE, MONEY, HAZARD]
    match: >-
      banjir|topan|siklon|badai|puting beliung|cuaca dingin|gelombang panas|kekeringan|wabah|pandemi|covid|perang|konflik|bom|ledakan|erupsi|letusan|kudeta

# Indonesian numbers, dates, times, places and general cues, which every scenario builds on.
# docs/patterns.md explains the syntax. Case, accents and hyphens do not count.
words:
  # Sentences
  opener: >-
    menurut|berdasarkan|sementara|namun|selain|hingga|sebelumnya|adapun|meski|hasil|ia|dia|mereka|kami|saya|tidak|belum
    |sebanyak|sedikitnya|dalam|pada|akibat|warga|badan|pusat
  abbreviation: kab|kec|kel|kep|prov|ds|jl|dr|prof|ir|drs|hj|no|pkl|plt|pj|tgl|jan|feb|apr|agu|sep|okt|nov|des

  # Numbers
  digit: 0|1|2|3|4|5|6|7|8|9
  figure: <two_digits>|<long_digits>|<four_digits>|<year_digits>|<decimal>
  numeral:
    {satu: 1, dua: 2, tiga: 3, empat: 4, lima: 5, enam: 6, tujuh: 7, delapan: 8, sembilan: 9, sepuluh: 10,
     sebelas: 11, dua belas: 12, tiga belas: 13, empat belas: 14, lima belas: 15, enam belas: 16,
     tujuh belas: 17, delapan belas: 18, sembilan belas: 19, dua puluh: 20, tiga puluh: 30,
     empat puluh: 40, lima puluh: 50, enam puluh: 60, tujuh puluh: 70, delapan puluh: 80,
     sembilan puluh: 90, ratus|seratus: 100, ribu|seribu: 1000, juta|sejuta: 1000000}
  amount: number=(<figure> (ribu|juta)?|<numeral>{1,5})
  round: {selusin|lusin: 12, seratusan: 100, seribuan: 1000, setengah juta: 500000}
  vague:
    ratusan ribu: 100000
    puluhan ribu|belasan ribu: 10000
    jutaan: 1000000
    ribuan: 1000
    ratusan: 100
    puluhan|belasan: 10
    beberapa|sejumlah|banyak: null
  bound:
    sedikitnya|setidaknya|sekurangnya|paling (sedikit|tidak)|lebih dari|minimal|(tak|tidak) kurang dari|melebihi|melampaui|lampaui|di atas: at_least
    sekitar|sekira|hampir|nyaris|kurang lebih|lebih kurang|kira kira: about
  range: antara low=<figure> (dan|hingga|sampai)|<!(dari|magnitudo|pukul) (low=(<two_digits>|<long_digits>|<numeral>) (hingga|sampai)|joined=(low=(<two_digits>|<long_digits>)) -? !!<figure>)
  count: <bound>? (<vague>|<round>|<range>? <!(ke|pukul|usia|berusia|salah|\/|rp) <amount> (an|lebih)? !<unit> !<division>)
  length_unit: {km|kilometer|kilo meter: 1, mil: 1.609}
  unit: >-
    tahun|bulan|pekan|hari !(<weekday>|ini)|jam|menit|detik|km|kilometer|mil|meter|cm|sentimeter|%|persen|dolar|miliar|triliun|lantai|kali
    |ton|hektare|derajat|°|wib|wita|wit|gmt|utc|\/
  division: titik|lokasi|kecamatan|kabupaten|provinsi|desa|wilayah|daerah

  # Dates and times
  weekday: {senin: 1, selasa: 2, rabu: 3, kamis: 4, jumat|jum ' at: 5, sabtu: 6, minggu|ahad: 7}
  # A month's number is a month only after a day and a slash: "Senin (8/6)".
  month:
    januari|jan|1|01: 1
    februari|pebruari|feb|2|02: 2
    maret|mar|3|03: 3
    april|apr|4|04: 4
    mei|may|5|05: 5
    juni|jun|6|06: 6
    juli|jul|7|07: 7
    agustus|agu|agt|ags|aug|8|08: 8
    september|sept|sep|9|09: 9
    oktober|okt|oct|10: 10
    november|nopember|nov|11: 11
    desember|des|dec|12: 12
  month_name: "!<two_digits> <month>"
  # "Minggu" is also "week".
  day_name: hari? (!minggu|<!(dua|tiga|empat|<digit>|beberapa|per|setiap) !(minggu (lalu|depan|ini|terakhir))) <weekday>
  calendar_day: day=<two_digits> <month_name> (tahun? year=<year_digits>|year=<two_digits> !!<clock_digits>)?
  day_in_figures: figures=<date_digits> !<zone>|day=<two_digits> \/ <month> \/?
  direction: {lalu|kemarin|silam|pekan lalu: -1, depan|mendatang: 1}
  part:
    pagi|subuh|dini hari|dinihari: am
    siang|sore|petang: pm
    malam: night
  relative_day: {hari ini: 0, kemarin: -1, besok|esok: 1, kemarin lusa: -2}
  meridiem:
    pagi|subuh|dini hari: am
    sore|petang: pm
    malam: night
  zone:
    waktu (setempat|lokal): local
    wib|waktu indonesia bagian? barat: Asia/Jakarta
    wita|waktu indonesia bagian? tengah: Asia/Makassar
    wit|waktu indonesia bagian? timur: Asia/Jayapura
    gmt|utc: UTC
  zone_words: (<zone>|\( <zone> \))
  # "08.54.21" has the shape of a date.
  clock_figures: <clock_digits>|<decimal>|<date_digits>
  at: pukul|jam|pkl
  named_minute: {setengah: -30}  # "setengah sembilan" is half an hour short of nine

  # Places
  name_link: de|del|la|el|al|.|'
  # Not "laut", which also ends a bearing: "barat laut Bali" is no sea. Seas are known by their names.
  place_noun: selat|teluk|samudra|samudera|pulau|kepulauan|danau|gunung|pegunungan|semenanjung|lembah
  naming_noun: selat|teluk|samudra|samudera|danau|gunung
  locative: di|dekat
  name_joint: de|del|al|el|'
  shakes: >-
    guncang|mengguncang|goyang|menggoyang|getarkan|menggetarkan|landa|melanda|hantam|menghantam|terjang|menerjang|menghentak
  place_preposition: di|ke|dari|dekat|dan|serta|hingga|sampai|antara|warga|penduduk|pengungsi|<shakes>|<area_noun>|<compass>
  town_noun: kota|desa
  area_noun: >-
    kota|kabupaten|kab|provinsi|prov|kecamatan|kec|desa|kelurahan|dusun|kampung|distrik|prefektur|wilayah|daerah|kawasan
    |pulau|kepulauan|kep|perairan|pesisir|pantai
  compass: utara|selatan|timur|barat|tenggara|tengah|daya|baratdaya|baratlaut|timurlaut
  not_a_name: >-
    <opener>|<compass>|<area_noun>|<shakes>|di|ke|dari|dan|yang|ini|itu|tak|ada|usai|saat|jadi|bisa|hari|pagi|siang|sore|malam
    |senin|selasa|rabu|kamis|jumat|sabtu|minggu|januari|februari|maret|april|mei|juni|juli|agustus|september|oktober|november
    |desember|wib|wita|wit|richter|kompas|antara|tempo|republika|liputan|detik|okezone|kumparan|suara|tribun|com|co|id|cnn|afp|ap
    |reuters|xinhua|twitter|facebook|instagram|foto|kepala|direktur|stasiun|bumi|orang|rumah|korban|tanah|air|laut|km|kilometer
  nationality_prefix: warga|orang
  bearing:
    timur laut|timurlaut: 45
    tenggara: 135
    barat daya|baratdaya: 225
    barat laut|baratlaut: 315
    utara: 0
    timur: 90
    selatan: 180
    barat: 270
  side: {utara: 0, timur laut: 45, timur: 90, tenggara: 135, selatan: 180, barat daya: 225, barat: 270, barat laut: 315}
  distance: <amount> <length_unit>
  converted: \( <word>? <figure> <word> \)

rules:
  - label: DATE
    normalize: date
    match:
      - (<relative_day> ,?)? <day_name> <part>? (ini|tadi)? ,? (\( <day_in_figures> \)|\( <calendar_day> \)|\(? <day_in_figures>|tanggal? <calendar_day>) <part>?
      - <calendar_day> <part>?
      - \( [<day_in_figures>] \)
      - <!<at> figures=<date_digits> !<zone>
      - (<relative_day> ,?)? <day_name> <part>? <direction>?
      - <relative_day> <part>?
      - <month_name> year=<year_digits>
      - (pada|bulan|sejak|awal|akhir|pertengahan) [<month_name> (last_year=(tahun lalu)|<direction>)?]
      - (pada|tahun|sejak|<name>|\() [year=<year_digits>] !<unit> !<zone> !orang
      - days_ago=(<numeral>|<two_digits>) hari yang? lalu
  - label: DATE
    normalize: date
    with: {relative_day: 0}
    match:
      - <part> ini|(!malam <part>) tadi|tadi !malam <part>|^ (baru saja|barusan)
      - <part> [ini]|!malam <part> [tadi]  # the part of the day may belong to the time before it
  - label: DATE
    normalize: date
    with: {relative_day: -1, part: night}
    match: [tadi malam|malam tadi|semalam, "malam [tadi]"]

  - label: TIME
    normalize: time
    priority: 1
    match:
      - <at> (:|.)? clock=<clock_figures> <meridiem>? <zone_words>?
      - <at> <named_minute>? hour=(<two_digits>|<numeral>) (<meridiem> <zone_words>?|<zone_words>)
      - clock=<clock_figures> <meridiem>? <zone_words>
      - (waktu :|<date_digits>|<year_digits>) ,? [clock=<clock_digits>]

  - label: LOCATION
    find: places

  # Cues that the place finder reads
  - cue: place_follows
    match:
      - kota|kabupaten|provinsi|kecamatan|desa|kelurahan|distrik|prefektur|pulau|kepulauan|perairan|negara bagian|lepas pantai|(kab|kec|kep|prov) .?
      - <length_unit> (arah|di|sebelah){0,2} <bearing> dari?
      - "(berpusat|berlokasi) di|<shakes> (wilayah|daerah|kawasan)|(lokasi|wilayah) :"
  - cue: place_precedes
    match: diguncang|digoyang|digetarkan|dilanda|dihantam|bergetar|bergoyang
  - cue: person_follows
    match: >-
      kata|ujar|ucap|tutur|ungkap|jelas|imbuh|tambah|terang|papar|sebut|bernama|atas nama|bapak|pak|ibu|topan|siklon
      |(dr|prof|ir|drs|hj) .?|kantor berita|harian
  - cue: person_precedes
    match: (post|times|news|today|tv|photo)|\( <two_digits> \)|. (com|co|id)
  - cue: organisation
    match:
      - (survei|badan) (geologi|meteorologi) (amerika serikat|as|jepang)
      - (universitas|institut teknologi|stasiun geofisika|balai besar mkg|bbmkg) (wilayah|kelas)? (i|ii|iii|iv|v)? <name>
      - (barat|timur) laut
      - tsunami pasifik|(cnn|cnbc|bbc|media|bank|republik|nasional|merah) indonesia|channel news asia|(sesar|lempeng) <name>
  - cue: offset
    normalize: offset
    detail: offset
    scope: [0, 1]
    labels: [LOCATION]
    match: >-
      <!(kedalaman|sedalam) <distance> <converted>? ((di|ke|dari|arah|sebelah){0,3} <bearing> dari?|dari) (lepas pantai|pusat)?
      (!(pulau|kepulauan) <area_noun> .?){0,2}

  - cue: dateline
    scope: [0, 0]
    match:
      - ^ <word>{1,3} , <word> . (com|id|co . id) -
      - ^ <word> <digit>? . (com|id|co . id) , <word>{1,3} -
      - ^ <word>{1,3} (, <word>{1,2})? \( (antara|reuters|afp|ap) \)
      - ^ <word>{1,2} (, <word>{1,2})? - !<figure>
      - ^ <calendar_day> stamp=<clock_digits> <zone>
      - (diterbitkan|diperbarui|tayang) :? <day_name>? ,? <calendar_day> ,? stamp=<clock_figures> <zone>?

  # The time of a live blog's entry, or of the article, is not that of the event.
  - cue: time_stamp
    scope: [0, 0]
    match: &stamp
      - ^ [<clock_figures> <zone>] (-|:|\||$)
      - ^ <calendar_day> [<clock_digits> <zone>]
  - {cue: dateline, scope: [0, 0], match: *stamp}

  # Cues with a scope: the words it reaches before and after, unless a `scope_end` comes first
  - cue: scope_end
    match: tetapi|tapi|namun|;|sedangkan|sementara !itu|meski/pun|walau/pun
  - cue: negated
    scope: [0, 6]
    match: (tidak|tak) !(kurang|sadarkan|hanya)|tdk|belum|bukan|tanpa !(listrik|air)|nihil
  - cue: feared
    scope: [1, 12]
    match: dikhawatirkan|khawatir|bisa|dapat|mungkin|kemungkinan|berpotensi|potensi|jika|bila|apabila|kalau|diprediksi|berisiko
  - cue: revised
    scope: [2, 12]
    match: semula|awalnya|mula mula|sempat (disebut|dilaporkan|tercatat|diumumkan)|(informasi|info|data|laporan|parameter) (awal|cepat)|<!\( sebelumnya (tercatat|disebut|dilaporkan|menyebut|ditulis)
  - cue: revised
    scope: [0, 0]
    match: \( [sebelumnya (<word>|<figure>){1,5}] \)
  - cue: revised
    scope: [0, 2]
    match: (naik|bertambah|meningkat|turun|direvisi|diralat|dimutakhirkan|diperbarui) dari|dari !!(<word>? <figure> <word>? (menjadi|jadi|ke))
  - cue: revised
    scope: [4, 0]
    match: (yang|kemudian|lalu){1,2} (dimutakhirkan|diperbarui|direvisi|dikoreksi|diralat)|dengan (pemutakhiran|update)
  - cue: updated
    scope: [1, 10]
    match: >-
      kini|menjadi|jadi|bertambah|naik|meningkat|melonjak|mencapai|capai|tembus|menembus|total/nya|terbaru|update|pemutakhiran
      |mutakhir|sejauh ini|mengonfirmasi|dipastikan
  - cue: past
    scope: [6, 20]
    match: pernah|silam|terakhir kali|(kala|saat|ketika|waktu) itu|dahulu|dulu|teringat|ingatan|mengingatkan pada|tahun lalu
  - cue: long_ago
    scope: [8, 20]
    match:
      - (tahun|bulan|dekade|abad|setahun|sebulan) (yang? lalu|silam|setelah|sesudah|usai|berlalu|kemudian|sebelumnya|pasca*)
      - (tiga|empat|lima|enam|beberapa) (pekan|minggu) (lalu|setelah|sesudah|usai)
  - cue: days_later
    scope: [0, 20]
    match: (hari|sepekan|seminggu|pekan) (setelah|sesudah|usai|seusai|kemudian|pasca*)|hari (ke <two_digits>|ketiga|keempat|kelima|keenam|ketujuh)
  - cue: days_earlier
    scope: [14, 4]
    match: (hari|pekan|minggu|sepekan|sehari) (yang? lalu|sebelumnya)|awal pekan ini
  - cue: hours_later
    scope: [6, 15]
    match: (menit|jam|sehari) (kemudian|setelah/nya|sesudah/nya|berselang)|disusul|diikuti|berselang
  # Indonesian has no tenses: "sebelumnya" does the pluperfect's work.
  - cue: pluperfect
    scope: [6, 20]
    match: <!\( sebelumnya|seperti diberitakan
  - cue: perfect
    match: telah|sudah
  - cue: future
    scope: [5, 8]
    match: akan|bakal|rencana/nya|berencana|dijadwalkan|mendatang
  - cue: habitual
    match: >-
      sering|kerap|rawan|rentan|jarang|biasanya|umumnya|(setiap|tiap|per) (tahun|saat)|adalah (bencana|getaran|peristiwa)|artinya|berarti
      |mampu|untuk diketahui|secara global|di seluruh dunia
  - cue: comparison
    scope: [0, 10]
    match: sejarah|abad|dekade|terkuat|terbesar|terburuk|terparah|paling (kuat|mematikan|dahsyat)|rekor|dibanding/kan|serupa
  - cue: since
    scope: [0, 4]
    match: sejak|semenjak
  - cue: on_air
    scope: [2, 8]
    match: melaporkan dari|koresponden|juru bicara|humas|kedutaan|kbri|(konferensi|jumpa) pers|dihubungi|dikonfirmasi
  - cue: as_of
    scope: [0, 7]
    match: hingga|sampai|per|diperbarui pada
  - cue: after
    scope: [0, 6]
    match: setelah|sesudah|usai|seusai|selepas|menyusul|pasca*
  - cue: share
    scope: [3, 8]
    match: termasuk|di antaranya|diantaranya|terdiri|rincian/nya|saja
  - cue: speech
    scope: [2, 4]
    match: >-
      kata/nya|ujar/nya|ucap/nya|tutur/nya|ungkap/nya|jelas/nya|tulis|demikian|mengatakan|menyatakan|menjelaskan|menuturkan|menyebut/kan
      |melaporkan|mengungkapkan|menambahkan|mengimbau|keterangan/nya
  - cue: according
    scope: [0, 8]
    match: menurut|berdasarkan|dikutip|dilansir|mengutip|melansir
  - cue: quotation
    match: '"|“|”|saya|kami'
  - cue: new
    scope: [2, 3]
    match: <!selandia baru|kembali|lagi|kedua|ketiga|terkini
  - cue: indefinite
    scope: [0, 4]
    match: sebuah|suatu
  - cue: notice
    scope: [10, 25]
    match: >-
      baca (juga|selengkapnya)|(simak|lihat|tonton|saksikan) (juga|video)|scroll|klik|berlangganan|pilihan editor|advertisement|disclaimer
      |hak cipta|ikuti (berita|informasi terbaru)

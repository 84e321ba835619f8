"""Indonesian, through the installed package, on invented texts that are not in its corpus."""

import pytest

PUBLISHED = "2026-04-03"  # a Friday
LEAD = "Gempa magnitudo 6,1 mengguncang Garut, Jawa Barat, Jumat (3/4/2026). "


@pytest.fixture
def event(analyse):
    def run(text, published=PUBLISHED):
        doc = analyse("id", text, published)
        assert doc._.relevant
        return doc._.event

    return run


def values(event, slots):
    return {slot: event.get(slot, {}).get("value") for slot in slots}


def test_a_bulletin_in_prose(event):
    found = event(
        "Gempa tektonik M 5,2 mengguncang Sukabumi, Jumat (3/4/2026) pukul 12.42 WIB. Pusatnya "
        "di 7,61° LS; 106,70° BT, di laut 70 km tenggara Kabupaten Sukabumi, pada kedalaman 25 km. "
        "Getarannya dirasakan di Bandung pada skala III-IV MMI. Gempa tidak berpotensi tsunami."
    )
    expected = {
        "date": "2026-04-03",
        "time": "12:42",
        "country": "ID",
        "magnitude": 5.2,
        "epicentre": [-7.61, 106.7],
        "depth_km": 25,
        "intensity": "III-IV",
        "tsunami_alert": "none",
    }
    assert values(found, expected) == expected
    assert "Bandung" in [place["value"] for place in found["felt_in"]]


@pytest.mark.parametrize("day", ["02-Apr-26 21:07:44 WIB", "02-Apr-2026 21:07:44WIB"])
def test_a_bulletin_in_short(event, day):
    found = event(
        f"#Gempa Mag:4.9, {day}, Lok:1.52LU, 126.40BT (118 km BaratLaut TERNATE-MALUT), "
        "Kedlmn:31 Km #BMKG",
        published=None,
    )
    expected = {
        "date": "2026-04-02",
        "time": "21:07",
        "country": "ID",
        "magnitude": 4.9,
        "epicentre": [1.52, 126.4],
        "depth_km": 31,
    }
    assert values(found, expected) == expected


@pytest.mark.parametrize(
    ("written", "local", "utc"),
    [
        ("pukul 12.42 WIB", "12:42", "05:42"),
        ("pukul 12.42 Wita", "12:42", "04:42"),
        ("pukul 12.42.09 WIT", "12:42", "03:42"),
        ("jam 12:42 waktu setempat", "12:42", "05:42"),
        ("pukul 7.15 malam", "19:15", "12:15"),
        ("pukul sembilan pagi", "09:00", "02:00"),
        ("pukul setengah sembilan pagi", "08:30", "01:30"),
    ],
)
def test_times_and_zones(event, written, local, utc):
    time = event(f"Gempa M 5,2 mengguncang Bandung, Jumat (3/4/2026) {written}.")["time"]
    assert (time["value"], time["utc"]) == (local, f"2026-04-03T{utc}:00Z")


@pytest.mark.parametrize(
    ("written", "published", "day"),
    [
        ("Kamis (2/4/2026)", None, "2026-04-02"),
        ("Kamis (2/4)", PUBLISHED, "2026-04-02"),
        ("Kamis malam (02/04/26)", PUBLISHED, "2026-04-02"),
        ("pada Kamis, 2 April 2026", None, "2026-04-02"),
        ("Jumat pagi", PUBLISHED, "2026-04-03"),
        ("Jum'at dini hari", PUBLISHED, "2026-04-03"),
        ("hari Minggu", "2026-04-06", "2026-04-05"),
        ("Rabu (31/12)", "2026-01-01", "2025-12-31"),
        ("kemarin sore", PUBLISHED, "2026-04-02"),
        ("tadi malam", PUBLISHED, "2026-04-02"),
        ("pagi tadi", PUBLISHED, "2026-04-03"),
        ("Kamis", None, None),
        ("Kamis malam, kata BMKG pada Jumat, 3 April 2026", None, "2026-04-02"),
        ("Selasa (6/1/2025)", "2026-01-06", "2026-01-06"),  # the weekday shows the slip
    ],
)
def test_days(event, written, published, day):
    found = event(f"Gempa M 5,2 mengguncang Bandung {written}. Warga panik.", published)
    assert found["date"]["value"] == day


@pytest.mark.parametrize(
    "written",
    ["M 5,2", "M5.2", "5,2 SR", "5,2 skala Richter", "bermagnitudo 5,2", "5,2 magnitudo", "5,2 M"],
)
def test_magnitudes(event, written):
    assert event(f"Gempa {written} hari ini mengguncang Bandung.")["magnitude"]["value"] == 5.2


@pytest.mark.parametrize(
    ("written", "lat", "lon"),
    [
        ("Kabupaten Nias Selatan", 0.6, 97.8),
        ("Kepulauan Talaud, Sulut", 4.2, 126.8),
        ("Pulau Bawean", -5.8, 112.6),
        ("Laut Flores", -7.5, 121),
        ("Kab. Sumba Barat Daya, NTT", -9.5, 119.2),
        ("100 km tenggara Pacitan", -8.8, 111.7),
        ("60 km barat laut Bali", -8, 114.7),
        ("60 km Barat Laut Bali", -8, 114.7),
    ],
)
def test_regencies_islands_and_bearings(event, written, lat, lon):
    found = event(f"Gempa M 5,2 terjadi pada Jumat pagi. Pusat gempa berada di {written}.")
    assert found["country"]["value"] == "ID"
    margin = 2 if found["location"]["kind"] == "sea" else 0.4
    assert found["epicentre"]["value"] == pytest.approx([lat, lon], abs=margin)


def test_a_bearing_counts_though_the_headline_names_the_place_first(event):
    found = event("Gempa M 5,6 Guncang Pacitan\n\nPusat gempa berada 220 km selatan Pacitan.")
    assert found["epicentre"]["value"][0] == pytest.approx(-10.2, abs=0.2)


def test_a_bearing_says_more_than_the_district_it_is_taken_from(event):
    found = event(
        "Gempa M 6,1 berpusat di perairan Kabupaten Kepulauan Sangihe pada Jumat. "
        "Pusat gempa berada 220 km utara Tahuna."
    )
    assert found["epicentre"]["value"][0] == pytest.approx(5.6, abs=0.2)


def test_the_coasts_that_a_tsunami_reached_are_not_the_site(event):
    found = event(
        "Tsunami Kecil Terjang Jayapura\n\nTsunami mencapai Jayapura, Papua, setelah gempa M 8,2 "
        "mengguncang Hokkaido, Jepang, Jumat (3/4/2026)."
    )
    assert values(found, ["location", "country"]) == {"location": "Hokkaido", "country": "JP"}


def test_the_stamp_of_the_page_beats_the_day_it_was_collected(event):
    found = event(
        "3 April 2026 9:10 WIB Gempa M 5,2 mengguncang Bandung pada Jumat (3/4) pukul 08.41 WIB.",
        published="2026-07-20",
    )
    assert values(found, ["date", "time"]) == {"date": "2026-04-03", "time": "08:41"}


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Sedikitnya 1.204 orang tewas dan 3 ribu luka-luka.", {"deaths": 1204, "injured": 3000}),
        ("Dua puluh tiga orang meninggal dan dua belas hilang.", {"deaths": 23, "missing": 12}),
        ("Korban tewas bertambah dari 12 menjadi 31 orang.", {"deaths": 31}),
        ("Tiga warga Cisompet meninggal dunia.", {"deaths": 3}),
        ("Seorang nenek tewas tertimpa tembok.", {"deaths": 1}),
        ("Sebanyak 1,5 juta warga mengungsi.", {"homeless": 1_500_000}),
        ("Tidak ada korban jiwa maupun kerusakan.", {"deaths": 0, "damage": False}),
        ("Belum diketahui ada atau tidak korban jiwa.", {"deaths": None, "damage": None}),
        ("Warga diminta menghindari bangunan yang retak atau rusak.", {"damage": None}),
        ("Sebanyak 40 rumah roboh.", {"buildings_destroyed": 40, "damage": True}),
        ("Ada 350 unit rumah di Cisompet rusak.", {"buildings_damaged": 350, "damage": True}),
        ("Sebanyak 19 rumah, 2 masjid, dan 1 sekolah rusak.", {"buildings_damaged": 19}),
        ("Petugas berkeliling untuk memastikan tidak ada kerusakan.", {"damage": None}),
        ("Sekitar 800 warga dievakuasi.", {"evacuated": 800}),
        ("Kerugian ditaksir Rp2,5 miliar.", {"loss": 2_500_000_000}),
        ("Pemerintah mengirim bantuan Rp 500 juta.", {"loss": None}),
        ("Gempa memicu longsor dan kebakaran.", {"landslide": True, "fire": True}),
        ("BMKG mengeluarkan peringatan dini tsunami.", {"tsunami_alert": "issued"}),
        ("Peringatan dini tsunami telah berakhir.", {"tsunami_alert": "lifted"}),
        ("Peringatan dini tsunami belum dicabut.", {"tsunami_alert": "issued"}),
        ("Gelombang tiba di Pangandaran pukul 08.20 WIB setinggi 0,2 meter.", {"time": None}),
        ("Pada 2009, gempa M 7,3 menewaskan 81 orang.", {"magnitude": 6.1, "deaths": None}),
        ("Bulan lalu, banjir menewaskan 30 orang di sana.", {"deaths": None}),
    ],
)
def test_what_a_second_sentence_adds(event, sentence, expected):
    assert values(event(LEAD + sentence), expected) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Gempa M 4,8 Guncang Malang", {"location": "Malang", "magnitude": 4.8}),
        ("Bantul Diguncang Gempa M 3,4", {"location": "Bantul", "country": "ID"}),
        ("GEMPA 6,3 SR GUNCANG PADANG, 4 ORANG TEWAS", {"location": "Padang", "deaths": 4}),
        ("Gempa M\u00a05,2 😱 guncang Ambon, 1\u00a0200 warga mengungsi", {"homeless": 1200}),
        (
            "JAKARTA, KOMPAS.com - Gempa M 6,4 mengguncang Hualien, Taiwan, Jumat (3/4/2026).",
            {"location": "Hualien", "country": "TW"},
        ),
        (
            "Gempa yang semula tercatat M 6,4 di Bengkulu pada Jumat dimutakhirkan menjadi M 6,1.",
            {"magnitude": 6.1},
        ),
        (
            "Gempa terasa di Ambon pada Jumat pagi dengan intensitas IV MMI.",
            {"magnitude": None, "intensity": "IV"},
        ),
        (
            "Gempa susulan M 4,5 kembali mengguncang Cianjur, Jumat (3/4/2026). "
            "Gempa utama M 5,9 pada Senin (30/3) menewaskan 80 orang.",
            {"magnitude": 4.5, "date": "2026-04-03", "deaths": None},
        ),
    ],
)
def test_kinds_of_report(event, text, expected):
    assert values(event(text), expected) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Mundurnya sang ketua umum menjadi gempa politik menjelang pemilu.",
        "Warga Padang mengenang gempa M 7,6 pada 2009 yang menewaskan 1.117 orang.",
        "Siswa di Serang mengikuti simulasi gempa M 8,0 pada Jumat (3/4/2026) pukul 09.00 WIB.",
        "Peneliti menyebut megathrust berpotensi memicu gempa M 8,8 dengan ribuan korban.",
        "Gunung Merapi mengalami 40 gempa guguran dan dua gempa vulkanik, Jumat (3/4/2026).",
        "Kabar gempa M 7,0 di Surabaya hari ini hoaks. BMKG memastikan tidak ada gempa.",
        "Pabrik meledak di Gresik pada Jumat dan menewaskan dua orang. Getarannya mirip gempa.",
    ],
)
def test_other_stories_are_not_reports(analyse, text):
    assert not analyse("id", text, PUBLISHED)._.relevant

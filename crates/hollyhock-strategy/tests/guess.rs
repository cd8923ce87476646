//! The 3/4 game.

use hollyhock_formats::Format;
use hollyhock_strategy::{GuessReport, GuessingGame};
use serde_json::{Value, json};

fn as_json(report: &GuessReport) -> Value {
    let mut out = Vec::new();
    report.write(Format::Json, &mut out).unwrap();
    serde_json::from_slice(&out).unwrap()
}

fn lecture() -> GuessingGame {
    GuessingGame::new(10, "3/4", "100").unwrap()
}

#[test]
fn the_lecture_s_equilibria() {
    assert_eq!(as_json(&lecture().analyse().unwrap())["equilibria"], json!([0]));
    assert_eq!(as_json(&lecture().with_integers().analyse().unwrap())["equilibria"], json!([0, 1]));
}

#[test]
fn integer_equilibria_agree_with_a_trial_of_every_deviation() {
    let max = 12i64;
    for (players, bottom) in
        (2..=9i64).flat_map(|players| [2, 3, 4, 10, 30].map(|bottom| (players, bottom)))
    {
        for top in 0..bottom {
            // Distances are scaled by players * bottom. A tie or a loss is no gain.
            let gains = |all: i64, own: i64| {
                let distance = |guess: i64| {
                    (guess * players * bottom - top * (all * (players - 1) + own)).abs()
                };
                distance(own) < distance(all)
            };
            let expected: Vec<i64> =
                (0..=max).filter(|&all| !(0..=max).any(|own| gains(all, own))).collect();
            let game = GuessingGame::new(players as u64, &format!("{top}/{bottom}"), "12")
                .unwrap()
                .with_integers();
            assert_eq!(
                as_json(&game.analyse().unwrap())["equilibria"],
                json!(expected),
                "{players} players, {top}/{bottom}"
            );
        }
    }
}

#[test]
fn every_export_of_a_class_gives_the_same_result() {
    for sheet in [
        "name,guess\nAnn,12.5\nBo Lee,37.5\nZoë,50\n",
        "Guessing game, week 2;;;\r\n;;;\r\nID;Name;Your guess;Score\r\n1;Ann;12,5;7\r\n\r\n2;Bo Lee;37,5;8\r\n3;Zoë;50;9\r\n",
        "Time,First name,Last name,Guess\n9:01,Ann,,\"12,5\"\n9:02,Bo,Lee, 37.50 \n9:02,Zoë,,5E+1\nTotal,Total,,100\n",
        "Guesser,Number\nAnn,12.5\nBo Lee,37.5\nZoë,50\nClass average,25\n",
        "Ann\t12 1/2\nBo Lee\t75/2\nZoë\t50\n",
        "```csv\nname,guess\nAnn,１２．５\nBo Lee,37.5\nZoë,50\n```\n",
        "Wer;Zahl\nAnn;12,5\nBo Lee;37,5\nZoë;50\n",
    ] {
        let report = as_json(&lecture().judge(sheet, None).unwrap());
        assert_eq!(
            (&report["target"], &report["winners"]),
            (&json!("25"), &json!(["Ann", "Bo Lee"])),
            "{sheet}"
        );
        assert_eq!(report["histogram"][3], json!({ "from": "30", "to": "40", "count": 1 }));
    }
}

#[test]
fn each_row_that_does_not_count_is_named() {
    let report = lecture()
        .judge("name,guess\nAnn,10\nBo,101\nCy,ten\n\nDi,\nEd,12,5\nFay,-1\n", None)
        .unwrap();
    let skipped: Vec<String> = as_json(&report)["skipped"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("{} {}", it["line"], it["name"]))
        .collect();
    assert_eq!(skipped, ["3 \"Bo\"", "4 \"Cy\"", "6 \"Di\"", "7 \"Ed\"", "8 \"Fay\""]);
    assert_eq!((report.warnings().len(), &as_json(&report)["winners"]), (5, &json!(["Ann"])));
    let first_row = lecture().judge("Ann,abc\nBo,40\nCy,10\n", None).unwrap();
    assert!(first_row.warnings()[0].to_string().contains("taken for headings"));
    let headless = lecture().judge("Ann,12,5\nBo,30\nCy,20\n", None).unwrap();
    assert_eq!(as_json(&headless)["skipped"][0]["name"], "Ann");
}

#[test]
fn an_ambiguous_sheet_is_refused_until_its_column_is_named() {
    let sheet = "name,age,pick\nAnn,19,10\nBo,20,30\n";
    assert!(lecture().judge(sheet, None).unwrap_err().to_string().contains("any of: age, pick"));
    assert!(lecture().judge("Name,Guessed?,Number\nA,1,10\nB,1,40\n", None).is_err());
    assert_eq!(as_json(&lecture().judge(sheet, Some("Pick")).unwrap())["target"], "15");
}

/// The winners and the target, and the warnings.
fn judged(sheet: &str) -> (String, String) {
    let report = lecture().judge(sheet, None).unwrap_or_else(|error| panic!("{sheet}: {error}"));
    let warnings: Vec<String> = report.warnings().iter().map(ToString::to_string).collect();
    let json = as_json(&report);
    (format!("{} {}", json["winners"], json["target"]), warnings.join("\n"))
}

const C_WINS: &str = r#"["C"] "30""#;

#[test]
fn a_title_is_never_taken_for_the_header() {
    let titles = [
        "",
        "Class 5b,Our guesses,\n",
        "Guess the average,Period 3\n",
        "Guess,Period 3\n",
        "Class 5b,Guess\n",
        "Guess the average, period 3, room 4\n",
        "Our guesses,Class 5b\nPeriod,3\n\n",
        "Class,5,Our guesses\n",
        "Name:,Ms Smith\n",
    ];
    for title in titles {
        for table in [
            "Name,Age,Guess\nA,11,10\nB,12,90\nC,13,20",
            "Name,Number\nA,10\nB,90\nC,20",
            "Guess,Name\n10,A\n90,B\n20,C",
            "Name;Number\nA;9,5\nB;90,5\nC;20",
            "| Name | Guess |\n|---|--:|\n| A | 10 |\n| B | 90 |\n| C | 20 |",
        ] {
            assert_eq!(judged(&format!("{title}{table}")).0, C_WINS, "{title}{table}");
        }
        for header in ["Name,Age,Number", "Wer,Alter,Zahl"] {
            let sheet = format!("{title}{header}\nA,11,10\nB,12,90\nC,13,20");
            let error = lecture().judge(&sheet, None).err().unwrap_or_else(|| panic!("{sheet}"));
            assert!(error.to_string().contains("which column"), "{sheet}");
            let report = lecture().judge(&sheet, header.rsplit(',').next()).unwrap();
            assert_eq!(as_json(&report)["winners"], json!(["C"]), "{sheet}");
        }
    }
}

#[test]
fn a_player_with_no_number_is_never_taken_for_the_header() {
    for sheet in [
        "Name,Guess\nD,no guess\nA,10\nB,90\nC,20",
        "Who,Age,Your guess\nD,?,absent\nA,11,10\nB,12,90\nC,13,20",
        "A,10\nD,no guess\nB,90\nC,20",
    ] {
        let (result, warnings) = judged(sheet);
        assert_eq!(result, C_WINS, "{sheet}");
        assert!(warnings.starts_with("D is left out"), "{sheet}: {warnings}");
    }
}

#[test]
fn a_summary_is_left_out_with_a_warning() {
    for last in [
        ",30",
        "Avg,30",
        "Class avg.,30",
        "Mean guess,30",
        "Target:,30",
        "Mittelwert,30",
        "Avg,40\n,30",
    ] {
        for header in ["Name,Guess\n", ""] {
            let (result, warnings) = judged(&format!("{header}A,10\nB,90\nC,20\n{last}"));
            assert_eq!(result, C_WINS, "{last}");
            assert!(warnings.contains("taken for a summary"), "{last}: {warnings}");
        }
    }
    assert_eq!(judged("Id,Name,Guess\n1,A,10\n2,B,90\n3,C,20\nAvg,,30").0, C_WINS);
}

#[test]
fn a_row_that_may_be_no_guess_is_queried() {
    for (sheet, doubt) in [
        ("Name,Guess\nA,10\n,30\nB,90", "line 3 has no name"),
        ("Name,Guess\nA,10\nB,90\nMean,50\nMax,90", "Max comes after a summary"),
        ("Name,Guess\nA,10\nB,90\nC,21\nØ,40.33", "the average of the others"),
        ("10\n90\n20\n40", "the average of the others"),
        ("A,10\nName,Guess\nB,90", "above the headings"),
        ("1,10\n2,90", "decimal mark"),
    ] {
        assert!(judged(sheet).1.contains(doubt), "{sheet}");
    }
    assert_eq!(judged("Name,Guess\nMax,10\nMin,90\nC,20"), (C_WINS.into(), String::new()));
    for sheet in ["id,number\n1,10\n2,90", "Name,Age,Guess\nA,11,10\nName,Guess,Age\nB,90,12"] {
        assert!(lecture().judge(sheet, None).is_err(), "{sheet}");
    }
}

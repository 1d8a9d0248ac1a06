use kamionem::Text;
use kamionem_editor::spreadsheet::{MAX_SIZE, Refusal, read, write};
use kamionem_editor::{Column, Edit, Tongue};

use super::{editing, europe};

const BEER: &str = "Praha|Mnichov|4|2800|500|600|800|1300|2500|Pivo";

fn rows(text: &str) -> Vec<String> {
    let draft = europe();
    let table = read(&draft, text).unwrap();
    let line = |row| {
        Column::ALL
            .map(|column| column.text(&draft, row, Tongue::Cs))
            .join("|")
    };
    let known = |mut row: kamionem::draft::Contract| {
        row.ends
            .iter_mut()
            .filter(|end| end.city.is_some())
            .for_each(|end| end.typed.clear());
        row
    };
    let contracts: Vec<_> = table.contracts.into_iter().map(known).collect();
    contracts.iter().map(line).collect()
}

#[test]
fn one_contract_reads_alike_however_it_was_saved() {
    for text in [
        "\u{feff}Zakázky z krabice;;;;\r\n;;;;\r\nOdkud;Kam;Bedny;Přepravné (HP);Zboží\r\nPraha;Mnichov;4;2\u{a0}800;Pivo\r\nCelkem;;4;2 800;\r\n",
        "sep=;\nODKUD;KAM;NAKLAD;ODMENA;ZBOZI\npraha;mnichov;4,00;2 800,00 Kč;pivo",
        "No.,Goods,Pay,Crates,To,From\n1,Beer,\"2,800\",4,Munich,Prague\nNo.,Goods,Pay,Crates,To,From\n",
        "Praha\tMnichov\t4\t2800\tPivo\n",
        "1\tPraha\tMnichov\t4\t2800\t500\t600\t800\t1300\t2500\tPivo",
        ";Odkud;Kam;Bedny;Přepravné;1. cena;2;Cena 3;Price4;5;Goods\r;Praha;Mnichov;4;2800;500;600;800;1300;2500;Beer\r",
    ] {
        assert_eq!(rows(text), [BEER], "{text}");
    }
}

#[test]
fn what_makes_no_sense_is_kept_and_what_is_left_out_is_named() {
    let text = "Title\nFrom;To;Crates;Pay;Price 1;Note\nPra;Atlantis;many;2,8;100;x\nA note\n";
    assert_eq!(rows(text), ["Pra|Atlantis|many|2,8|100|||||"]);
    let table = read(&europe(), text).unwrap();
    assert_eq!(
        (table.skipped, table.ignored),
        (vec!["Title".into(), "A note".into()], vec!["Note".into()])
    );
}

#[test]
fn a_text_that_is_no_table_of_contracts_says_why() {
    for (text, refusal) in [
        ("x".repeat(MAX_SIZE + 1), Refusal::TooLarge),
        ("Praha;Mnichov;4;2800\n".repeat(201), Refusal::TooManyRows),
        ("PK\u{3}\u{4}\0\0xl/workbook".into(), Refusal::NotText),
        ("Plze\u{fffd};Praha;4;2800".into(), Refusal::WrongEncoding),
        ("Dear Jana,\nhello".into(), Refusal::NoContracts),
        (
            "From;To;Pay\nPraha;Mnichov;2800".into(),
            Refusal::Unclear(Column::Cargo),
        ),
        (
            "From;To;Crates;Pay;Pay\nPraha;Mnichov;4;1;2".into(),
            Refusal::Unclear(Column::Pays),
        ),
    ] {
        assert_eq!(read(&europe(), &text), Err(refusal));
    }
}

#[test]
fn europes_contracts_come_back_from_their_export_in_either_language() {
    for tongue in [Tongue::Cs, Tongue::En] {
        let mut history = editing(europe());
        let table = read(&europe(), &write(&europe(), tongue)).unwrap();
        history.edit(Edit::ReplaceContracts(table.contracts));
        assert_eq!(**history.draft(), europe());
    }
}

#[test]
fn text_stays_text_in_an_export_and_comes_back_as_it_was() {
    for goods in ["=1+1", "+x", "-x", "@x", "007", "1/2", "'s", "a;\"b\"\nc"] {
        let mut draft = europe();
        draft.contracts[0].goods = Text::new(goods, goods);
        let file = write(&draft, Tongue::Cs);
        assert_eq!(
            file.contains(&format!(";'{goods};")),
            !goods.starts_with('a')
        );
        assert_eq!(
            read(&draft, &file).unwrap().contracts[0].goods,
            draft.contracts[0].goods
        );
    }
}

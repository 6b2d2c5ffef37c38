//! CSV that a spreadsheet in the request's language opens as it is, and in which text stays text.

use damier_api::Csv;
use damier_words::Language;

pub(crate) struct Spreadsheet(csv::Writer<Vec<u8>>);

fn has_decimal_comma() -> bool {
    Language::current() != Language::English
}

impl Spreadsheet {
    pub fn new() -> Self {
        let delimiter = if has_decimal_comma() { b';' } else { b',' };
        let mut builder = csv::WriterBuilder::new();
        // Quoted, so that a spreadsheet that splits at the other sign starts no cell within a name.
        builder.delimiter(delimiter).quote_style(csv::QuoteStyle::NonNumeric);
        // Without this mark, Excel does not read UTF-8.
        Self(builder.terminator(csv::Terminator::CRLF).from_writer("\u{feff}".into()))
    }

    /// A cell that would be run as a formula gets an apostrophe before it.
    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        let as_text = |cell: String| match cell.starts_with(['=', '+', '-', '@']) {
            true => format!("'{cell}"),
            false => cell,
        };
        self.0.write_record(cells.into_iter().map(as_text)).expect("rows are equally long");
    }

    pub fn decimal(number: f64) -> String {
        let text = ((number * 100.0).round() / 100.0).to_string();
        if has_decimal_comma() { text.replace('.', ",") } else { text }
    }

    pub fn finish(self) -> Csv {
        let bytes = self.0.into_inner().expect("memory can be written");
        Csv(String::from_utf8(bytes).expect("every cell is text"))
    }
}

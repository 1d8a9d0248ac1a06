//! The device's clock. Its user may set it to anything, so it orders nothing.

use js_sys::{Date, JSON};

/// Milliseconds since 1970.
pub fn now() -> f64 {
    Date::now()
}

/// A moment in the device's time zone, as `locale` writes it.
pub fn date_and_time(milliseconds: f64, locale: &str) -> String {
    let style = JSON::parse(r#"{ "dateStyle": "medium", "timeStyle": "short" }"#);
    let date = Date::new(&milliseconds.into());
    date.to_locale_string(locale, &style.unwrap_or_default())
        .into()
}

/// Today in the device's time zone, such as `1989-11-17`.
pub fn today() -> String {
    let now = Date::new_0();
    format!(
        "{:04}-{:02}-{:02}",
        now.get_full_year(),
        now.get_month() + 1,
        now.get_date()
    )
}

/// A day such as `1989-11-17`, as `locale` writes it.
pub fn day(date: &str, locale: &str) -> String {
    let style = JSON::parse(r#"{ "dateStyle": "long", "timeZone": "UTC" }"#);
    (Date::new(&date.into()).to_locale_date_string(locale, &style.unwrap_or_default())).into()
}

/// The present minute for a file's name, such as `1989-11-17-1930`.
pub fn stamp() -> String {
    let now = Date::new_0();
    format!("{}-{:02}{:02}", today(), now.get_hours(), now.get_minutes())
}

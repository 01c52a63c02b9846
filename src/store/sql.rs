//! Rust values into queries and out of rows.

use jiff::Timestamp;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, Row};

use super::error::{Error, Result};
use super::vault::{Pseudonym, Sealed};
use crate::chat::{AccountId, ChannelKind, Community, Platform};

pub type Query<'q> = sqlx::query::Query<'q, Any, AnyArguments>;

/// `sql!("… $1 …", value)` is a query with its values bound.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        sqlx::query::<sqlx::Any>($text)$(.bind($crate::store::sql::Column::to_sql(&$value)))*
    };
}

/// Stores enums by their names.
macro_rules! named_columns {
    ($($type:ty),*) => {
        $(impl $crate::store::sql::Column for $type {
            type Sql = String;

            fn to_sql(&self) -> String {
                <&str>::from(self).to_owned()
            }
        }

        impl $crate::store::sql::Read for $type {
            fn from_sql(name: String) -> Option<Self> {
                name.parse().ok()
            }
        })*
    };
}

pub trait Column {
    type Sql;

    fn to_sql(&self) -> Self::Sql;
}

pub trait Read: Column + Sized {
    fn from_sql(value: Self::Sql) -> Option<Self>;
}

pub trait RowExt {
    fn read<T>(&self, column: &'static str) -> Result<T>
    where
        T: Read<Sql: sqlx::Type<Any> + for<'r> sqlx::Decode<'r, Any>>;

    fn read_or_empty<T: Read<Sql = String>>(&self, column: &'static str) -> Result<Option<T>> {
        Ok(self.read::<OrEmpty<T>>(column)?.0)
    }
}

impl RowExt for AnyRow {
    fn read<T>(&self, column: &'static str) -> Result<T>
    where
        T: Read<Sql: sqlx::Type<Any> + for<'r> sqlx::Decode<'r, Any>>,
    {
        T::from_sql(self.try_get(column)?).ok_or(Error::Invalid(column))
    }
}

macro_rules! columns {
    ($($type:ty as $sql:ty: |$value:ident| $to:expr, $from:expr;)*) => {
        $(impl Column for $type {
            type Sql = $sql;

            fn to_sql(&self) -> $sql {
                let $value = self;
                $to
            }
        }

        impl Read for $type {
            fn from_sql($value: $sql) -> Option<Self> {
                $from
            }
        })*
    };
}

columns! {
    String as String: |text| text.clone(), Some(text);
    Vec<u8> as Vec<u8>: |bytes| bytes.clone(), Some(bytes);
    i64 as i64: |number| *number, Some(number);
    u32 as i64: |number| i64::from(*number), Some(number.try_into().unwrap_or(0));
    usize as i64: |number| i64::try_from(*number).unwrap_or(i64::MAX), number.try_into().ok();
    bool as i64: |flag| i64::from(*flag), Some(flag != 0);
    Community as String: |id| id.to_string(), id.parse().ok();
    AccountId as String: |id| id.to_string(), id.parse().ok();
    Pseudonym as String: |name| name.0.clone(), Some(Pseudonym(name));
    Sealed as Vec<u8>: |sealed| sealed.0.clone(), Some(Sealed(sealed));
    Timestamp as i64: |at| at.as_millisecond(), Some(time(at));
}

named_columns!(Platform, ChannelKind);

/// A damaged time reads as long past, so that sums with it cannot overflow and its row goes on.
fn time(milliseconds: i64) -> Timestamp {
    const YEAR_9000: i64 = 221_845_392_000_000;
    let sane = Some(milliseconds).filter(|time| (0..YEAR_9000).contains(time));
    sane.and_then(|time| Timestamp::from_millisecond(time).ok()).unwrap_or_default()
}

/// An optional value in a column that cannot be null, where the empty text stands for none.
pub struct OrEmpty<T>(pub Option<T>);

impl<T: Column<Sql = String>> Column for OrEmpty<T> {
    type Sql = String;

    fn to_sql(&self) -> String {
        self.0.as_ref().map(T::to_sql).unwrap_or_default()
    }
}

impl<T: Read<Sql = String>> Read for OrEmpty<T> {
    fn from_sql(text: String) -> Option<Self> {
        Option::<T>::from_sql(Some(text).filter(|text| !text.is_empty())).map(Self)
    }
}

impl Column for str {
    type Sql = String;

    fn to_sql(&self) -> String {
        self.to_owned()
    }
}

impl<T: Column + ?Sized> Column for &T {
    type Sql = T::Sql;

    fn to_sql(&self) -> T::Sql {
        T::to_sql(self)
    }
}

impl<T: Column> Column for Option<T> {
    type Sql = Option<T::Sql>;

    fn to_sql(&self) -> Self::Sql {
        self.as_ref().map(T::to_sql)
    }
}

impl<T: Read> Read for Option<T> {
    fn from_sql(value: Self::Sql) -> Option<Self> {
        value.map_or(Some(None), |value| T::from_sql(value).map(Some))
    }
}

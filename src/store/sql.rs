//! Rust values into queries and out of rows.

use jiff::Timestamp;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, Row};

use super::{Db, Error, Result};
use crate::chat::{ChannelKind, Platform};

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
}

impl RowExt for AnyRow {
    fn read<T>(&self, column: &'static str) -> Result<T>
    where
        T: Read<Sql: sqlx::Type<Any> + for<'r> sqlx::Decode<'r, Any>>,
    {
        T::from_sql(self.try_get(column)?).ok_or(Error::Damaged(column))
    }
}

impl Db {
    /// Returns how many rows changed.
    pub(super) async fn run(&mut self, query: Query<'_>) -> Result<u64> {
        Ok(query.execute(self.connection()).await?.rows_affected())
    }

    pub(super) async fn rows(&mut self, query: Query<'_>) -> Result<Vec<AnyRow>> {
        Ok(query.fetch_all(self.connection()).await?)
    }

    pub(super) async fn all<T>(
        &mut self,
        query: Query<'_>,
        read: impl Fn(&AnyRow) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.rows(query).await?.iter().map(read).collect()
    }

    pub(super) async fn first<T>(
        &mut self,
        query: Query<'_>,
        read: impl Fn(&AnyRow) -> Result<T>,
    ) -> Result<Option<T>> {
        self.rows(query).await?.first().map(read).transpose()
    }

    /// The column `n` of a query that gives one row.
    pub(super) async fn count(&mut self, query: Query<'_>) -> Result<u32> {
        Ok(self.first(query, |row| row.read("n")).await?.unwrap_or(0))
    }

    /// The decrypted column `body` of each row.
    pub(super) async fn bodies<T: serde::de::DeserializeOwned>(
        &mut self,
        query: Query<'_>,
    ) -> Result<Vec<T>> {
        let rows = self.rows(query).await?;
        rows.iter().map(|row| self.vault.unseal(&row.read::<Vec<u8>>("body")?)).collect()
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
    u32 as i64: |number| i64::from(*number), number.try_into().ok();
    usize as i64: |number| i64::try_from(*number).unwrap_or(i64::MAX), number.try_into().ok();
    bool as i64: |flag| i64::from(*flag), Some(flag != 0);
    Timestamp as i64: |at| at.as_millisecond(), Timestamp::from_millisecond(at).ok();
}

named_columns!(Platform, ChannelKind);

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

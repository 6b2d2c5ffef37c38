//! Requests from bytes, and answers to bytes.

use bytes::BufMut;
use damier_coach::Reason;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Error, Method};

/// JSON spends six bytes on a control character.
const MAX_ANSWER_BYTES: usize = 64 << 20;

/// A request as it arrived.
pub struct Call<'a> {
    pub query: &'a str,
    pub body: Vec<u8>,
}

/// The fields of a GET are its query, and those of a POST its JSON body.
pub trait Request: Sized + 'static {
    type Fields: TS + ToSchema + 'static;
    const TAKES_FILE: bool = false;

    fn reader(method: Method) -> fn(Call) -> Result<Self, Error>;
}

impl<T: DeserializeOwned + TS + ToSchema + 'static> Request for T {
    type Fields = T;

    // Inlined down from the route table, so that the browser's module has only the one in use.
    #[inline(always)]
    fn reader(method: Method) -> fn(Call) -> Result<Self, Error> {
        match method {
            Method::Get => |call| from_query(call.query),
            Method::Post => |call| from_json(&call.body),
        }
    }
}

/// A POST whose body is a file, and whose fields are its query.
pub struct Upload<T> {
    pub fields: T,
    pub file: Vec<u8>,
}

impl<T: DeserializeOwned + TS + ToSchema + 'static> Request for Upload<T> {
    type Fields = T;
    const TAKES_FILE: bool = true;

    fn reader(_: Method) -> fn(Call) -> Result<Self, Error> {
        |call| Ok(Self { fields: from_query(call.query)?, file: call.body })
    }
}

/// A request without fields.
#[derive(Deserialize, TS, ToSchema)]
pub struct Nothing {}

fn from_query<T: DeserializeOwned>(query: &str) -> Result<T, Error> {
    let pairs = serde_urlencoded::Deserializer::new(form_urlencoded::parse(query.as_bytes()));
    serde_path_to_error::deserialize(pairs).map_err(|error| Error::unreadable(&error.to_string()))
}

fn from_json<T: DeserializeOwned>(body: &[u8]) -> Result<T, Error> {
    let mut json = serde_json::Deserializer::from_slice(body);
    let request = serde_path_to_error::deserialize(&mut json).map_err(|error| Error {
        is_unreadable: !error.inner().is_data(),
        ..Error::unreadable(&error.to_string())
    })?;
    json.end().map_err(|error| Error::unreadable(&error.to_string()))?;
    Ok(request)
}

pub trait Answer: 'static {
    /// What OpenAPI and the page see.
    type Shape: TS + ToSchema + 'static;
    const MEDIA_TYPE: &str;

    fn into_bytes(self) -> Result<Vec<u8>, Error>;
}

impl<T: Serialize + TS + ToSchema + 'static> Answer for T {
    type Shape = T;
    const MEDIA_TYPE: &str = "application/json";

    fn into_bytes(self) -> Result<Vec<u8>, Error> {
        let mut json = Vec::new().limit(MAX_ANSWER_BYTES).writer();
        serde_json::to_writer(&mut json, &self).map_err(|_| {
            Error::new(Reason::TooLarge, say!("answer-too-large", bytes = MAX_ANSWER_BYTES))
        })?;
        Ok(json.into_inner().into_inner())
    }
}

macro_rules! file_answer {
    ($name:ident($content:ty), $media_type:literal) => {
        pub struct $name(pub $content);

        impl Answer for $name {
            type Shape = String;
            const MEDIA_TYPE: &str = $media_type;

            fn into_bytes(self) -> Result<Vec<u8>, Error> {
                Ok(self.0.into())
            }
        }
    };
}

file_answer!(PlainText(String), "text/plain; charset=utf-8");
file_answer!(Csv(String), "text/csv; charset=utf-8");
file_answer!(Svg(String), "image/svg+xml");
file_answer!(Png(Vec<u8>), "image/png");

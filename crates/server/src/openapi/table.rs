//! Describes the route tables of the API and of clubs.

use damier_api::{Answer, Context, Cost, Error, Method, Request, Route, Router};
use damier_clubs::{Caller, Refusal};
use serde_json::{Map, Value, json};
use utoipa::{PartialSchema, ToSchema};

#[derive(Default)]
pub(super) struct Description {
    pub(super) paths: Map<String, Value>,
    pub(super) schemas: Map<String, Value>,
}

impl Description {
    /// Keeps the schemas that it refers to.
    fn schema<T: ToSchema>(&mut self) -> Value {
        let mut referred = Vec::new();
        T::schemas(&mut referred);
        self.schemas.extend(referred.into_iter().map(|(name, schema)| (name, json!(schema))));
        json!(<T as PartialSchema>::schema())
    }
}

impl Description {
    fn operation<Q: Request, A: Answer>(
        &mut self,
        method: Method,
        path: &str,
        status: &str,
    ) -> &mut Value {
        let body = |media_type: &str, schema| json!({ media_type: { "schema": schema } });
        let error = body("application/json", json!({ "$ref": "#/components/schemas/ApiError" }));
        let mut operation = json!({
            "operationId": path[1..].replace(['/', '.'], "_").replace(['{', '}'], ""),
            "responses": {
                status: { "content": body(A::MEDIA_TYPE, self.schema::<A::Shape>()) },
                "4XX": { "content": error },
            },
        });
        let fields = self.schema::<Q::Fields>();
        if method == Method::Get || Q::TAKES_FILE {
            operation["parameters"] = parameters(&fields, path);
        }
        if method == Method::Post {
            let content = match Q::TAKES_FILE {
                true => body("application/octet-stream", json!({ "type": "string" })),
                false => body("application/json", fields),
            };
            operation["requestBody"] = json!({ "required": true, "content": content });
        }
        let item = self.paths.entry(format!("/api/v1{path}")).or_insert(json!({}));
        let place = &mut item[verb(method)];
        *place = operation;
        place
    }
}

fn verb(method: Method) -> &'static str {
    if method == Method::Get { "get" } else { "post" }
}

impl Router for Description {
    fn add<Q: Request, A: Answer>(&mut self, _: fn(&Context, Q) -> Result<A, Error>, route: Route) {
        let operation = self.operation::<Q, A>(route.method, route.path, "200");
        operation["summary"] = route.summary.into();
        if matches!(route.cost, Cost::Move | Cost::Study) {
            let mut busy = operation["responses"]["4XX"].clone();
            busy["headers"] = json!({ "Retry-After": { "schema": { "type": "integer" } } });
            operation["responses"]["503"] = busy;
        }
    }
}

impl damier_clubs::Router for Description {
    fn add<Q, A, F>(&mut self, _: fn(Caller, Q) -> F, route: damier_clubs::Route)
    where
        Q: Request,
        A: Answer,
        F: Future<Output = Result<A, Refusal>>,
    {
        let status = if route.creates { "201" } else { "200" };
        let operation = self.operation::<Q, A>(route.method, route.path, status);
        let id = operation["operationId"].as_str().unwrap_or_default();
        operation["operationId"] = format!("{}_{id}", verb(route.method)).into();
        operation["summary"] = route.summary.into();
        operation["security"] = json!([{ "club": [route.role] }]);
        let in_path = |name| json!({ "name": name, "in": "path", "required": true, "schema": { "type": "string" } });
        let ids = names_in(route.path).map(in_path).collect();
        self.paths[&format!("/api/v1{}", route.path)]["parameters"] = ids;
    }
}

/// The parts of a path that are in braces.
pub(crate) fn names_in(path: &str) -> impl Iterator<Item = &str> {
    path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'))
}

fn parameters(object: &Value, path: &str) -> Value {
    let is_required =
        |name: &str| object["required"].as_array().is_some_and(|all| all.contains(&name.into()));
    let parameter = |(name, schema): (&String, &Value)| {
        let place = if path.contains(&format!("{{{name}}}")) { "path" } else { "query" };
        json!({ "name": name, "in": place, "required": is_required(name), "schema": schema })
    };
    object["properties"].as_object().into_iter().flatten().map(parameter).collect()
}

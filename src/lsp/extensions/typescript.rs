//! Holds the extension's `generated.ts` to the types here.

use std::collections::BTreeMap;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use super::*;

/// By name: those of the types that were visited, and of all that they are made of.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        T::visit_generics(self);
        // Only a type of our own has a path to be exported to.
        if T::output_path().is_some() {
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            if self.0.insert(T::ident(&config), declaration).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

impl Declarations {
    fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&Config::default())
    }

    fn request<R: OwnRequest<Params: TS + 'static, Answer: TS + 'static>>(&mut self) -> String {
        format!(
            "  {:?}: {{ params: {}, answer: {} }},\n",
            R::METHOD,
            self.name::<R::Params>(),
            self.name::<R::Answer>()
        )
    }

    fn notification<N: Notification<Params: TS + 'static>>(&mut self) -> String {
        format!("  {:?}: {},\n", N::METHOD, self.name::<N::Params>())
    }
}

#[test]
fn the_extension_has_the_same_types() {
    let mut all = Declarations::default();
    let requests = [
        all.request::<StatusRequest>(),
        all.request::<EarlyStatusRequest>(),
        all.request::<KeyRequest>(),
        all.request::<RestoreRequest>(),
        all.request::<BoardRequest>(),
        all.request::<EnterRequest>(),
        all.request::<RuleRequest>(),
        all.request::<SketchRequest>(),
        all.request::<ToolsRequest>(),
        all.request::<InsightRequest>(),
        all.request::<DeductionsRequest>(),
        all.request::<LensesRequest>(),
        all.request::<PicturesRequest>(),
        all.request::<PrintRequest>(),
    ];
    all.visit::<Choices>();
    let notifications = [
        all.notification::<HighlightNotification>(),
        all.notification::<CursorNotification>(),
        all.notification::<CopyNotification>(),
    ];
    let text = format!(
        "// Generated from src/lsp/extensions by `INSTA_UPDATE=always cargo test`. Change the types there.\n\
         import type * as lsp from \"vscode-languageclient/node\";\n\n\
         export interface Requests {{\n{}}}\n\nexport interface Notifications {{\n{}}}\n\n{}",
        requests.concat(),
        notifications.concat(),
        all.0.into_values().collect::<Vec<_>>().join("\n"),
    );
    let text: String = text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join("editors/vscode/src/generated.ts");
    if std::env::var("INSTA_UPDATE").is_ok_and(|wish| wish == "always") {
        std::fs::write(&path, &text).unwrap();
    }
    let found = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(found == text, "generated.ts is out of date; run the tests with INSTA_UPDATE=always");
}

//! The command that carries an action out, and the further menus that some actions open.

use std::time::Duration;

use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::request::Request;
use tower_lsp::lsp_types::{ExecuteCommandParams, MessageType, ProgressToken};

use super::actions::{APPLY_COMMAND, LISTING_TIME};
use super::delivery::sentence;
use super::scene::{STALE, Scene};
use super::server::Server;
use crate::budget::{Budget, Interrupted};
use crate::ide::actions::{Intent, Menu, Refusal};

/// `window/showMessageRequest`, with any answer: clients differ in how they say that nothing was chosen.
enum Choose {}

impl Request for Choose {
    type Params = Value;
    type Result = Value;
    const METHOD: &str = "window/showMessageRequest";
}

impl Server {
    pub(super) async fn apply_action(&self, params: ExecuteCommandParams) -> Result<()> {
        if params.command != APPLY_COMMAND {
            return Err(Error::invalid_params(format!("the only command is {APPLY_COMMAND}")));
        }
        let redeemed = self.redeem(params.arguments.into_iter().next().unwrap_or_default());
        let (scene, intent) = self.telling_if_stale(redeemed).await?;
        let needs_the_user = matches!(intent, Intent::Open(_)) && scene.abilities.shows_choices;
        if !needs_the_user && !scene.abilities.freezes_during_commands {
            let token = params.work_done_progress_params.work_done_token;
            return self.telling_if_stale(self.carry_out(&scene, intent, token).await).await;
        }
        let server = self.clone();
        tokio::spawn(
            async move { server.telling_if_stale(server.carry_out(&scene, intent, None).await).await },
        );
        Ok(())
    }

    /// Editors keep quiet about this error, and the user is waiting for something to happen.
    async fn telling_if_stale<T>(&self, outcome: Result<T>) -> Result<T> {
        if outcome.as_ref().is_err_and(|error| error.code == ErrorCode::ContentModified) {
            self.client.show_message(MessageType::WARNING, STALE).await;
        }
        outcome
    }

    async fn carry_out(&self, scene: &Scene, mut intent: Intent, token: Option<ProgressToken>) -> Result<()> {
        while let Intent::Open(menu) = intent {
            match self.choice_from(scene, menu).await {
                Some(chosen) => intent = chosen,
                None => return Ok(()),
            }
        }
        let stop = Budget::new(Duration::MAX);
        let progress = (scene.abilities.shows_progress || token.is_some())
            .then(|| self.progress.show(&self.client, intent.progress_title(), token, &stop));
        let performed = scene.perform(intent, stop).await?;
        if let Some(progress) = progress {
            progress.end().await;
        }
        match performed {
            Ok(change) => self.deliver(scene, change).await,
            Err(Refusal::Interrupted(Interrupted::Cancelled)) => Err(Error::request_cancelled()),
            Err(refusal) => {
                self.client.show_message(MessageType::WARNING, sentence(&refusal)).await;
                Ok(())
            }
        }
    }

    /// A client that cannot show choices gets them the next time that it asks for actions.
    async fn choice_from(&self, scene: &Scene, menu: Menu) -> Option<Intent> {
        if !scene.abilities.shows_choices {
            *scene.snapshot.next_menu.lock() = Some(menu);
            self.client.show_message(MessageType::INFO, "Open the actions again to choose.").await;
            return None;
        }
        let actions =
            scene.with_context(LISTING_TIME, move |_, context, budget| Some(context.menu(menu, budget)));
        let actions = actions.await?;
        let choices: Vec<_> = actions.iter().map(|action| json!({"title": action.title})).collect();
        let question = json!({"type": MessageType::INFO, "message": "Choose an action", "actions": choices});
        let chosen = self.client.send_request::<Choose>(question).await.ok()?;
        actions.iter().find(|action| chosen["title"] == action.title).map(|action| action.intent)
    }
}

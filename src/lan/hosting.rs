//! The lobby server that this window runs.

use std::sync::{Mutex, PoisonError, mpsc};

use bevy::prelude::*;
use wuzi_net::{Destination, Secret, local_addresses, machine_name, wire::Name};
use wuzi_server::{Config, Host, HostError, HostOptions, Report};
use wuzi_text::Text;
use wuzi_ui::screens::lan::lobby::HostAddresses;
use wuzi_web::{WebError, WebServer};

use super::Lan;
use crate::{
    pacing::Waker,
    storage::{Cause, Notice, NoticeKind, Storage},
};

pub struct Hosting {
    host: Host,
    /// It comes after the host, so that it is dropped once the guests have been told that the lobby is closed.
    web: Option<WebServer>,
    reports: Mutex<mpsc::Receiver<Report>>,
    /// The password that makes this window the host.
    pub(super) password: String,
    pub reach: HostAddresses,
}

impl Hosting {
    /// It reads the lobby's journal, so it runs in the background. An empty `password` leaves the lobby open to all.
    pub(super) fn start(
        name: Name,
        password: String,
        options: HostOptions,
        waker: Waker,
    ) -> Result<Hosting, HostError> {
        let (mut config, host_password, is_announced) =
            (Config::new(name), String::from(Secret::random().0), options.discovery);
        config.password = Some(password).filter(|password| !password.is_empty());
        config.host_password = Some(host_password.clone());
        let (sender, reports) = mpsc::channel();
        let host = Host::start(config, options, move |report| {
            if matches!(
                report,
                Report::Unsaved(_)
                    | Report::Unannounced(_)
                    | Report::JournalDamaged { .. }
                    | Report::RosterDamaged { .. }
            ) {
                sender.send(report).ok();
                waker.wake();
            }
        })?;
        let bound = host.address();
        let addresses = match bound.ip().is_unspecified() {
            true => local_addresses().iter().map(|ip| format!("{ip}:{}", bound.port())).collect(),
            false => vec![bound.to_string()],
        };
        let reach = HostAddresses {
            machine: machine_name().into(),
            addresses,
            is_announced,
            urls: Vec::new(),
            web_failure: None,
        };
        Ok(Hosting { host, web: None, reports: Mutex::new(reports), password: host_password, reach })
    }

    /// Lets phones and browsers in too. If that fails, the lobby goes on and says why.
    pub(super) fn serve_web(&mut self, text: &Text) {
        match WebServer::start(&self.host) {
            Ok(web) => self.reach.urls = self.web.insert(web).urls(),
            Err(error) => {
                self.reach.web_failure = Some(match error {
                    WebError::PortInUse(port) => text.with("web-port-in-use", [("port", port.to_string().into())]),
                    WebError::Bind(_, cause) => text.with("web-failed", [("detail", text.system_error(&cause).into())]),
                });
            }
        }
    }

    pub(super) fn destination(&self) -> Destination {
        self.host.destination()
    }

    /// Closing waits for the journal, so it is queued with the other writes. The program ends only after those.
    pub(super) fn close(self, storage: &Storage) {
        storage.change_once(storage.folders.lan(), move || {
            drop(self);
            Ok(())
        });
    }
}

pub(super) fn pass_on_reports(mut lan: ResMut<Lan>, mut storage: ResMut<Storage>) {
    let Some(hosting) = &mut lan.hosting else { return };
    for report in hosting.reports.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter() {
        match report {
            Report::Unsaved(cause) => {
                let path = storage.folders.data.clone();
                storage.report(Notice { kind: NoticeKind::Unsaved, path, cause: Cause::Reported(cause) });
            }
            Report::JournalDamaged { kept_as } => {
                let cause = Cause::Damaged("not every game in the journal could be resumed".into());
                storage.report(Notice { kind: NoticeKind::SetAside, path: kept_as.into(), cause });
            }
            Report::RosterDamaged { kept_as } => {
                let cause = Cause::Damaged("it is no roster that this version can read".into());
                storage.report(Notice { kind: NoticeKind::SetAside, path: kept_as.into(), cause });
            }
            _ => hosting.reach.is_announced = false,
        }
    }
}

//! Sentences for failed connections and refused requests.

use wuzi_net::{
    Failure,
    wire::{Denial, Farewell},
};

use crate::Text;

impl Text {
    /// Explains why a connection to a lobby failed or ended.
    pub fn failure(&self, failure: &Failure) -> String {
        self.get(match failure {
            Failure::System(message) => {
                let detail =
                    if self.shows_english_details() { message.clone() } else { self.system_error_message(message) };
                return self.with("failure-system", [("detail", detail.into())]);
            }
            Failure::UnknownHost => "failure-unknown-host",
            Failure::NoAnswer => "failure-no-answer",
            Failure::HostGone => "failure-host-gone",
            Failure::TooOld => "failure-too-old",
            Failure::TooNew => "failure-too-new",
            Failure::Dismissed(Farewell::Version) => "failure-version",
            Failure::Dismissed(Farewell::PasswordNeeded) => "failure-password-needed",
            Failure::Dismissed(Farewell::WrongPassword) => "failure-wrong-password",
            Failure::Dismissed(Farewell::Full) => "failure-full",
            Failure::Dismissed(Farewell::Removed) => "failure-removed",
            Failure::Dismissed(Farewell::Replaced) => "failure-replaced",
            Failure::Dismissed(Farewell::Misbehaved) => "failure-misbehaved",
            Failure::Dismissed(Farewell::Closed) => "failure-closed",
            _ => "failure-garbled",
        })
    }

    /// Explains why a lobby refused a request.
    pub fn denial(&self, denial: Denial) -> String {
        self.get(match denial {
            Denial::TooFast => "denial-too-fast",
            Denial::ChatOff => "denial-chat-off",
            Denial::Gone => "denial-gone",
            Denial::SeatTaken => "denial-seat-taken",
            Denial::Busy => "denial-busy",
            Denial::NoRoom => "denial-no-room",
            Denial::NobodyToPair => "denial-nobody-to-pair",
            Denial::Stale | Denial::NotYourTurn => "denial-stale",
            _ => "refusal-other",
        })
    }
}

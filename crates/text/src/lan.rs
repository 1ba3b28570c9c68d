//! Sentences for failed connections and refused requests.

use wuzi_net::{
    ConnectionError,
    wire::{Denial, DisconnectReason},
};

use crate::Text;

impl Text {
    /// Explains why a connection to a lobby failed or ended.
    pub fn failure(&self, failure: &ConnectionError) -> String {
        self.get(match failure {
            ConnectionError::System(message) => {
                let detail =
                    if self.shows_english_details() { message.clone() } else { self.system_error_message(message) };
                return self.with("failure-system", [("detail", detail.into())]);
            }
            ConnectionError::UnknownHost => "failure-unknown-host",
            ConnectionError::NoAnswer => "failure-no-answer",
            ConnectionError::HostGone => "failure-host-gone",
            ConnectionError::TooOld => "failure-too-old",
            ConnectionError::TooNew => "failure-too-new",
            ConnectionError::Dismissed(DisconnectReason::Version) => "failure-version",
            ConnectionError::Dismissed(DisconnectReason::PasswordNeeded) => "failure-password-needed",
            ConnectionError::Dismissed(DisconnectReason::WrongPassword) => "failure-wrong-password",
            ConnectionError::Dismissed(DisconnectReason::Full) => "failure-full",
            ConnectionError::Dismissed(DisconnectReason::Removed) => "failure-removed",
            ConnectionError::Dismissed(DisconnectReason::Replaced) => "failure-replaced",
            ConnectionError::Dismissed(DisconnectReason::Misbehaved) => "failure-misbehaved",
            ConnectionError::Dismissed(DisconnectReason::Closed) => "failure-closed",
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
            Denial::Silenced => "denial-silenced",
            Denial::NameTaken => "denial-name-taken",
            Denial::NameFixed => "denial-name-fixed",
            Denial::WrongPin => "denial-wrong-pin",
            Denial::ClaimRefused => "denial-claim-refused",
            Denial::InTournament => "denial-in-tournament",
            Denial::ListFull => "denial-list-full",
            Denial::Playing => "denial-playing",
            _ => "refusal-other",
        })
    }
}

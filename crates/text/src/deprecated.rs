//! The earlier names of renamed public items, kept so that existing programs still compile.

use wuzi_study::WrongAnswer;

use crate::Text;

impl Text {
    /// The earlier name of [`Self::wrong_answer`].
    #[deprecated(note = "renamed to `wrong_answer`")]
    pub fn slip(&self, answer: &WrongAnswer) -> String {
        self.wrong_answer(answer)
    }
}

//! The Classic AI's shapes, its reasons for a score, and what is wrong with a profile.

use wuzi_arena::classic::{Expected, Heat, PointValue, ProfileError, ProfileWarning, Shape};

use crate::Text;

impl Text {
    /// Names a shape, such as "Two open threes".
    pub fn shape(&self, shape: Shape) -> String {
        self.get(&format!("classic-shape-{}", shape.key()))
    }

    /// One sentence that defines the shape.
    pub fn about_shape(&self, shape: Shape) -> String {
        self.get(&format!("classic-shape-{}-about", shape.key()))
    }

    /// States a point's score on the heat map, such as "H8 scores 265."
    pub fn heat_title(&self, heat: &Heat) -> String {
        let score = (heat.score * 10.0).round() / 10.0;
        self.with("classic-heat-title", [("point", format!("{:#}", heat.point).into()), ("score", score.into())])
    }

    /// One sentence for each side that the point matters to, the mover's first. Never empty.
    pub fn heat_reasons(&self, heat: &Heat) -> Vec<String> {
        let reason =
            |side: &str, value| match value {
                PointValue::Nothing => None,
                PointValue::Shape(shape, score) => Some(self.with(
                    &format!("classic-heat-{side}"),
                    [("shape", self.shape(shape).into()), ("score", score.into())],
                )),
                PointValue::Forbidden(kind) => {
                    Some(self.with(&format!("classic-heat-{side}-forbidden"), [("kind", self.foul_kind(kind).into())]))
                }
            };
        let opponent = reason("opponent", heat.opponent).filter(|_| !heat.own.is_forbidden());
        let reasons: Vec<String> = reason("own", heat.own).into_iter().chain(opponent).collect();
        if reasons.is_empty() { vec![self.get("classic-heat-nothing")] } else { reasons }
    }

    /// Explains why a Classic AI profile could not be read.
    pub fn profile_error(&self, error: &ProfileError) -> String {
        match error {
            ProfileError::TooLarge => self.get("classic-error-too-large"),
            ProfileError::NotText => self.get("classic-error-not-text"),
            ProfileError::Syntax { line, text } => {
                self.with("classic-error-syntax", [("line", line.into()), ("text", text.into())])
            }
            ProfileError::NoFormat => self.get("classic-error-no-format"),
            ProfileError::Newer { format } => self.with("classic-error-newer", [("format", format.into())]),
            ProfileError::UnknownField { field } => self.with("classic-error-unknown", [("field", field.into())]),
            ProfileError::BadValue { field, expected, found } => self.with(
                "classic-error-value",
                [("field", field.into()), ("expected", self.expected(*expected).into()), ("found", found.into())],
            ),
            other => other.to_string(),
        }
    }

    fn expected(&self, expected: Expected) -> String {
        match expected {
            Expected::Number { least, most } => {
                self.with("classic-expected-number", [("least", least.into()), ("most", most.into())])
            }
            Expected::Switch => self.get("classic-expected-switch"),
            Expected::Row => self.get("classic-expected-row"),
            Expected::Section => self.get("classic-expected-section"),
            other => other.to_string(),
        }
    }

    /// Explains why a valid Classic AI profile may play badly.
    pub fn profile_warning(&self, warning: ProfileWarning) -> String {
        match warning {
            ProfileWarning::OutOfOrder { higher, lower } => self.with(
                "classic-warning-order",
                [("higher", self.shape(higher).into()), ("lower", self.shape(lower).into())],
            ),
            ProfileWarning::IgnoresFours => self.get("classic-warning-ignores-fours"),
            other => other.to_string(),
        }
    }
}

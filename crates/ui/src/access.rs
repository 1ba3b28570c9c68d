//! What a screen reader is told, through AccessKit.

use egui::{
    Context, Id, Rect, Response, Sense, Ui,
    accesskit::{self, Live, Node, Role},
};

use crate::ContextExt;

/// Whether a screen reader is listening, so that its tree is being built.
pub fn is_on(context: &Context) -> bool {
    context.accesskit_node_builder(egui::accesskit_root_id(), |_| ()).is_some()
}

fn bounds(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.min.x.into(), rect.min.y.into(), rect.max.x.into(), rect.max.y.into())
}

/// Gives a widget its role and its name.
pub fn describe(response: &Response, role: Role, name: &str) {
    set(response, |node| {
        node.set_role(role);
        node.set_bounds(bounds(response.rect));
        // AccessKit reads a label's text from its value.
        if role == Role::Label {
            node.set_value(name)
        } else {
            node.set_label(name)
        }
        if response.sense.senses_click() {
            node.add_action(accesskit::Action::Click);
        }
    });
}

/// Sets a widget's state. egui's context is locked meanwhile, so `change` must not use it.
pub fn set(response: &Response, change: impl FnOnce(&mut Node)) {
    response.ctx.accesskit_node_builder(response.id, change);
}

pub fn disable(response: &Response) {
    let unavailable = is_on(&response.ctx).then(|| response.ctx.tr("control-unavailable"));
    set(response, |node| {
        node.set_disabled();
        // AccessKit tells AT-SPI that every button is enabled.
        if let Some(unavailable) = unavailable.filter(|_| cfg!(target_os = "linux")) {
            node.set_description(unavailable);
        }
    });
}

/// Gives a role to the group of all that is in `ui`.
pub fn container(ui: &Ui, role: Role, rect: Rect, name: Option<&str>) {
    ui.accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(role);
        node.set_bounds(bounds(rect));
        if let Some(name) = name {
            node.set_label(name);
        }
    });
}

/// Adds something that is only painted, such as a line of text or a chart.
pub fn painted(ui: &Ui, rect: Rect, role: Role, name: &str) {
    if is_on(ui) && !name.is_empty() {
        let id = ui.id().with((rect.left() as i32, rect.top() as i32, name));
        describe(&ui.interact(rect, id, Sense::hover()), role, name);
    }
}

/// A screen reader says `text` whenever it differs from that of the last frame on this channel.
pub fn announce(context: &Context, channel: &str, text: &str) {
    context.accesskit_node_builder(Id::new(("announcement", channel)), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(text);
    });
}

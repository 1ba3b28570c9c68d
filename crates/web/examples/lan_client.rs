//! A LAN client for scripts, such as the browser tests: `lan_client ADDRESS NAME [PASSWORD]`. It sends each line of its
//! input as a request, prints each message from the server, both as JSON, and ends with its input.

use std::{error::Error, io, sync::Arc, thread, time::Duration};

use wuzi_net::{Connection, Credentials, Destination, Secret, Update, wire::Name};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let (address, name) = arguments.next().zip(arguments.next()).ok_or("give an address and a name")?;
    let credentials = Credentials::new(Name::new(&name)?, Secret::random(), arguments.next());
    let connection = Arc::new(Connection::open(Destination::Typed(address), credentials, || {}));
    let reader = connection.clone();
    thread::spawn(move || {
        while let Some((_, update)) = reader.next_update(Duration::MAX) {
            match update {
                Update::Message(message) => println!("{}", serde_json::json!(message)),
                other => eprintln!("{other:?}"),
            }
        }
    });
    for line in io::stdin().lines() {
        connection.request(serde_json::from_str(&line?)?);
    }
    Ok(())
}

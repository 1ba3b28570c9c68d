//! The build script of each package with programs. On Windows it gives them their icon, version and manifest.

use std::{env, io, path::absolute};

use winresource::WindowsResource;

fn main() -> io::Result<()> {
    // Task Manager and the firewall's question show the description as the program's name.
    let (root, programs): (_, &[_]) = match env!("CARGO_PKG_NAME") {
        "wuzi" => (".", &[("wuzi", "Wuzi")]),
        _ => ("../..", &[("wuzi-cli", "Wuzi command line"), ("pbrain-wuzi", "Wuzi engine")]),
    };
    let [icon, manifest] = ["wuzi.ico", "wuzi.manifest"].map(|name| format!("{root}/packaging/windows/{name}"));
    println!("cargo::rerun-if-changed={icon}\ncargo::rerun-if-changed={manifest}");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    // The resource compiler runs in another folder.
    let [icon, manifest] = [absolute(icon)?, absolute(manifest)?];
    for (program, description) in programs {
        WindowsResource::new()
            .set_icon(&icon.to_string_lossy())
            .set_manifest_file(&manifest.to_string_lossy())
            .set("ProductName", "Wuzi")
            .set("FileDescription", description)
            .set("OriginalFilename", &format!("{program}.exe"))
            .set("CompanyName", "The Wuzi project")
            .set("LegalCopyright", env!("CARGO_PKG_LICENSE"))
            .compile_for(program)?;
    }
    Ok(())
}

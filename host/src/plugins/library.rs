//! Opens a library and checks that it speaks this game's plugin API. Only the child process runs
//! this code.

#![allow(unsafe_code)]

use std::error::Error;
use std::path::Path;

use abi_stable::StableAbi;
use abi_stable::abi_stability::check_layout_compatibility;
use abi_stable::library::{AbiHeaderRef, ROOT_MODULE_LOADER_NAME_WITH_NUL, RootModule};
use noppa_plugin_api::abi::PluginRef;

use super::ErrorKind;

/// A library that has passed the layout check.
pub struct Opened {
    pub plugin: PluginRef,
    /// The version of the API that it was built for.
    pub api_version: String,
}

/// Opens the library at an absolute path, for the rest of the process's life.
///
/// `RootModule::load_from_file` would not do: it keeps one module for each type, so every
/// later path yields the first plugin, and it refuses plugins older than the host.
pub fn open(path: &Path) -> Result<Opened, ErrorKind> {
    crash_quietly();
    let library = load(path).map_err(|error| {
        // The warning names the file already.
        let reason = error.source().unwrap_or(&error).to_string();
        ErrorKind::CannotOpen(reason.replace(&format!("{}: ", path.display()), ""))
    })?;
    // abi_stable keeps `'static` references into a library, so none may ever be closed.
    let library = Box::leak(Box::new(library));
    // SAFETY: abi_stable gives this name to a header, and `upgrade` checks its magic.
    let header =
        unsafe { library.get::<AbiHeaderRef>(ROOT_MODULE_LOADER_NAME_WITH_NUL.as_bytes()) };
    let header = header.map_err(|_| ErrorKind::NotAPlugin)?;
    let header = header
        .upgrade()
        .map_err(|_| ErrorKind::Incompatible("?".to_owned()))?;
    if header.root_mod_consts().name().as_str() != PluginRef::NAME {
        return Err(ErrorKind::NotAPlugin);
    }

    let api_version = header.version_strings().version.to_string();
    // The check lets only its second argument have more methods, so an older plugin
    // passes with the arguments swapped. Either way it compares the major versions.
    let compatible = header.layout().is_some_and(|layout| {
        header.ensure_layout::<PluginRef>().is_ok()
            || check_layout_compatibility(layout, PluginRef::LAYOUT).is_ok()
    });
    if !compatible {
        return Err(ErrorKind::Incompatible(api_version));
    }
    // SAFETY: one layout is a prefix of the other, and abi_stable calls a method's default
    // where a library lacks it. (`init_root_module_with_unchecked_layout` is no safer, and
    // refuses a library of an older minor version.)
    match unsafe { header.unchecked_layout() } {
        Ok(plugin) => Ok(Opened {
            plugin,
            api_version,
        }),
        Err(_) => Err(ErrorKind::Incompatible(api_version)),
    }
}

#[cfg(unix)]
fn load(path: &Path) -> Result<libloading::Library, libloading::Error> {
    // SAFETY: this runs the library's initialisers, which may do anything. The user has chosen to
    // trust the library, and a crash ends only this child process.
    unsafe { libloading::Library::new(path) }
}

/// By default Windows looks for the DLLs that a plugin needs in the working directory, and not
/// beside the plugin. These flags reverse both.
#[cfg(windows)]
fn load(path: &Path) -> Result<libloading::Library, libloading::Error> {
    use libloading::os::windows::{
        LOAD_LIBRARY_SEARCH_DEFAULT_DIRS, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR, Library,
    };
    let flags = LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS;
    // SAFETY: as on Unix.
    unsafe { Library::load_with_flags(path, flags) }.map(Into::into)
}

/// A crashing plugin must not leave a core file at every start.
#[cfg(unix)]
fn crash_quietly() {
    use rustix::process::{Resource, Rlimit, setrlimit};
    let none = Rlimit {
        current: Some(0),
        maximum: Some(0),
    };
    let _ = setrlimit(Resource::Core, none);
}

/// A crashing plugin must not open a dialog, behind which it would seem to hang.
#[cfg(windows)]
fn crash_quietly() {
    use windows_sys::Win32::System::Diagnostics::Debug::{
        SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
    };
    // SAFETY: it only sets flags of this process.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

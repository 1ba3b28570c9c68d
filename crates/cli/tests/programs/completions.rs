//! `wuzi-cli completions`, as a shell uses it.

use std::path::Path;

use crate::support::{assert_fails, run};

#[test]
fn each_shell_gets_a_script_of_its_own_with_the_flags() {
    for (shell, mark) in [("bash", "complete -F"), ("zsh", "#compdef wuzi-cli"), ("fish", "complete -c wuzi-cli")] {
        let script = run(Path::new("."), &format!("completions {shell}")).unwrap().out;
        assert!(script.contains(mark) && script.contains("no-discovery"), "{shell}: {script}");
    }
}

#[test]
fn an_unknown_shell_is_refused_with_the_known_ones() {
    assert_fails(Path::new("."), "completions dos", "zsh");
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_commands_and_their_flags() {
    use std::process::Command;

    use crate::support::WUZI_CLI;

    let complete = |typed: &str| {
        let press_tab = r#"eval "$("$0" completions bash)"
            read -r _ _ function _ < <(complete -p wuzi-cli | sed 's/ -o [a-z]*//g')
            COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
            $function wuzi-cli "${@: -1}" "${@: -2:1}"
            echo "${COMPREPLY[@]}""#;
        let output = Command::new("bash").args(["-c", press_tab, WUZI_CLI]).args(typed.split(' ')).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(complete("wuzi-cli sol"), "solve\n");
    assert_eq!(complete("wuzi-cli solve --vc"), "--vcf\n");
}

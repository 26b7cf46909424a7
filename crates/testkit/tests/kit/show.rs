//! Pictures.

use crate::demo::{Demo, RIGHT};
use judging::task::Show;
use std::fs;

fn demo(cells: &str) -> Demo {
    let demo = Demo::new("pictures", RIGHT);
    demo.case("sample-1.in", cells);
    demo
}

fn sample() -> Show {
    Show { case: Some("sample-1".into()), frame: None, svg: None }
}

#[test]
fn a_pipe_gets_one_plain_frame() {
    assert_eq!(demo("3").ask(&sample()).1.text, "< < <   cell 2\n");
    assert_eq!(demo("3").ask(&Show { frame: Some(0), ..sample() }).1.text, "< . .   cell 0\n");
}

#[test]
fn an_svg_is_animated_escaped_and_replaces_only_a_picture() {
    let demo = demo("100");
    let to = |file| Show { svg: Some(demo.path(file)), ..sample() };
    for _ in 0..2 {
        demo.ask(&to("picture.svg")).0.unwrap();
    }
    let svg = fs::read_to_string(demo.path("picture.svg")).unwrap();
    assert!(svg.contains("<animate") && svg.contains("&lt;") && !svg.contains("<script"));
    assert!(svg.len() < 50_000, "{} bytes", svg.len());
    demo.refuses(&to("testdata/demo-1/sample-1.in")).says("not one of our pictures");
    assert_eq!(demo.saved("sample-1.in").unwrap(), "100");
}

#[test]
fn refusals() {
    demo("101").refuses(&sample()).says("too large to draw");
    demo("x").refuses(&sample()).says("line 1, column 1");
    demo("2").refuses(&Show { frame: Some(9), ..sample() }).says("they run from 0 to 1");
    demo("2").refuses(&Show { case: Some("other".into()), ..sample() }).says("sample-1");
    Demo::new("", RIGHT).refuses(&sample()).says("Add `.pictures(draw)`");
}

//! What becomes of a lesson's Markdown.

use anyhow::Result;
use judge::Locale;
use judge::Project;
use site::code::{Syntax, lines};
use site::markdown::Writer;
use std::path::Path;

fn html(markdown: &str) -> Result<String> {
    let project = Project::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    let mut writer = Writer::new(&project, Locale::Zh, None);
    let html = writer.html(markdown)?;
    anyhow::ensure!(writer.faults.is_empty(), writer.faults.join("; "));
    Ok(html.into())
}

#[track_caller]
fn assert_has(markdown: &str, expected: &str) {
    let html = html(markdown).unwrap();
    assert!(html.contains(expected), "{html}");
}

#[test]
fn chinese_has_no_stray_blanks() {
    assert_has(
        "广度优先\n搜索，\nBFS 用\n`queue`\n。",
        "广度优先搜索，BFS 用\n<code>queue</code>。",
    );
    assert_has("**始终有序。** 任何时刻", "<strong>始终有序。</strong>任何时刻");
    assert_has("叫作\n“两段性”\n的性质", "叫作“两段性”的性质");
    assert_has("**In order.** It is\n“sorted”", "</strong> It is\n“sorted”");
}

#[test]
fn powers_are_raised_in_prose_only() {
    assert_has(
        "10^6个，2^(n/2)，a ^ b，`a^b`",
        "10<sup>6</sup>个，2<sup>n/2</sup>，a ^ b，<code>a^b<",
    );
}

#[test]
fn raw_html_is_text_apart_from_folds() {
    assert_has("<script>alert(1)</script>", "&lt;script>alert(1)&lt;/script>");
    assert_has("a vector<int> <img src=x onerror=y>", "vector&lt;int> &lt;img src=x onerror=y>");
    assert_has("<details ontoggle=x><summary>`a<b`", "&lt;details ontoggle=x><summary>");
    assert_has("```text\n</pre><b>\n```", "&lt;/pre&gt;&lt;b&gt;");
    assert_has("[a](https://a.example/\"b)", "href=\"https://a.example/&quot;b\"");
}

#[test]
fn links_lead_into_the_site_or_are_reported() {
    assert_has("[a](../../bin/sticks/classic.rs)", "\"sticks.html#rust\"");
    assert_has(
        "[a](../../../testdata/kitten_cable_cars/std.cpp)",
        "\"kitten_cable_cars.html#cpp\"",
    );
    assert_has("[a](../en/02-bfs.md#the-code)", "\"../en/02-bfs.html#the-code\"");
    assert_has("[a](../../../testdata/sticks/cuts.in)", "\"testdata-sticks-cuts.in.html\"");
    assert_has(
        "[a](../../../testdata/sticks/task.zh.md)",
        "\"sticks.html\" data-problem=\"sticks\"",
    );
    for link in ["javascript:alert(1)", "99-missing.md", "../../../../README.md"] {
        assert!(html(&format!("[a]({link})")).unwrap_err().to_string().contains(link));
    }
}

#[test]
fn headings_with_one_title_have_ids_of_their_own() {
    assert_has("## 代码\n\n### 代码", "<h3 id=\"代码-1\">");
}

#[test]
fn a_fence_and_the_fold_of_the_other_language_become_tabs() {
    let fold = "<details><summary>Rust</summary>\n\n```rust\nb\n```\n\nA note.\n\n</details>";
    let html = html(&format!("```cpp\na\n```\n\n{fold}\n\nAfter.")).unwrap().replace('\n', "");
    assert!(html.contains("<p>A note.</p></div></div><p>After.</p>"), "{html}");
    assert!(!html.contains("details"), "{html}");
}

#[test]
fn each_highlighted_line_is_well_formed_alone() {
    let comment = |text| format!("<span class=\"hl-comment\">{text}</span>");
    let expected = [comment("/* a"), String::new(), comment("&lt;b&gt; */")];
    assert_eq!(lines("/* a\n\n<b> */\n", Syntax::Cpp).unwrap(), expected);
}

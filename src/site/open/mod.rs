//! `judge open`: serves the site that the lone judge lies in, with a box for verdicts on each task.
//!
//! It runs code, so `guard` lets in only the browser that it has opened. `jobs` runs `check`, `work`
//! keeps the student's programs, and `check.js` is the box.

mod guard;
mod jobs;
mod work;

use crate::links;
use crate::pages::Book;
use anyhow::{Context, Result, ensure};
use guard::Guard;
use itertools::Itertools;
use jobs::{Jobs, Order};
use judge::{Locale, Problem, Project, Statement, Usage, Words, tr};
use oxhttp::Server;
use oxhttp::model::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};
use serde_json::{Value, json};
use std::io::Read;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Component, Path, PathBuf};
use std::{env, fs};
use work::Work;

/// A browser keeps the reader's choices for each port, so the same one is used whenever it is free.
const USUAL_PORT: u16 = 18426;
/// The most bytes of a program, and of an input that comes with it.
const MOST_PROGRAM: usize = 256 << 10;
const MOST_REQUEST: u64 = 8 << 20;

/// The player's worker is a blob, and an old browser needs `unsafe-eval` for WebAssembly.
const POLICY: &str =
    "script-src 'self' blob: 'unsafe-eval'; object-src 'none'; frame-ancestors 'none'";
const BOX: &str =
    r#"<link rel="stylesheet" href="/open/check.css"><script defer src="/open/check.js"></script>"#;

/// The kinds of file that are served. A student's programs and a teacher's cases are not among them.
const TYPES: [(&str, &str); 9] = [
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("css", "text/css; charset=utf-8"),
    ("rs", "text/plain; charset=utf-8"),
    ("svg", "image/svg+xml"),
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("jpeg", "image/jpeg"),
    ("gif", "image/gif"),
];

struct Site {
    folder: PathBuf,
    guard: Guard,
    work: Work,
    jobs: Jobs,
}

pub fn run() -> Result<()> {
    let folder = env::current_exe()?.with_file_name("");
    let alone = tr!(
        "the course's pages are not beside the judge. Unpack or copy the whole folder, and start it there",
        "评测程序旁边没有课程网页。请先把整个文件夹解压或复制到电脑上，再从那里启动"
    );
    ensure!(folder.join("index.html").is_file(), Usage(alone));
    env::set_current_dir(&folder)?;
    let free = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port))?.local_addr();
    let address = free(USUAL_PORT).or_else(|_| free(0))?;
    let (guard, work) = (Guard::new(address)?, Work::open(&folder)?);
    let entrance = guard.entrance();
    let greeting = tr!(
        "The course is open in your browser. If it is not, go to\n\n  {entrance}\n\n{}\n\
         Keep this window open while you work.",
        "课程已在浏览器中打开。如果没有打开，请把下面的地址复制到浏览器：\n\n  {entrance}\n\n{}\n\
         做题时请不要关闭这个窗口。",
        work.whereabouts(Locale::current())
    );
    let site = Site { folder: folder.canonicalize()?, guard, work, jobs: Jobs::default() };
    let server = Server::new(move |request| site.respond(request)).bind(address).spawn()?;
    println!("{greeting}");
    // The address has been printed, for a system on which no browser starts.
    let _ = open::that_detached(&entrance);
    Ok(server.join()?)
}

fn response(status: StatusCode, kind: &str, body: impl Into<Body>) -> Response<Body> {
    let headers =
        [(CONTENT_TYPE, kind), (CONTENT_SECURITY_POLICY, POLICY), (CACHE_CONTROL, "no-cache")];
    let start = Response::builder().status(status).header("X-Content-Type-Options", "nosniff");
    let all = headers.into_iter().fold(start, |all, (name, value)| all.header(name, value));
    all.body(body.into()).expect("the headers are valid")
}

/// A refusal, in both languages.
fn refusal(status: StatusCode, Words(english, chinese): Words) -> Response<Body> {
    response(status, "text/plain; charset=utf-8", format!("{chinese}\n\n{english}\n"))
}

impl Site {
    fn respond(&self, request: &mut Request<Body>) -> Response<Body> {
        if let Some(answer) = self.guard.intercept(request) {
            return answer;
        }
        let path = percent_encoding::percent_decode_str(request.uri().path())
            .decode_utf8_lossy()
            .into_owned();
        let answer = match (request.method().clone(), path.strip_prefix("/open/")) {
            (Method::POST, Some(verb)) => self.act(verb, request.body_mut()),
            (Method::GET, _) => return self.file(&path),
            _ => return refusal(StatusCode::NOT_FOUND, NO_PAGE),
        };
        let answer = answer.unwrap_or_else(|error| json!({ "error": format!("{error:#}") }));
        response(StatusCode::OK, "application/json", answer.to_string())
    }

    fn file(&self, path: &str) -> Response<Body> {
        let path = Path::new(if path == "/" { "index.html" } else { path.trim_start_matches('/') });
        let kind = TYPES.iter().find(|(extension, _)| judge::files::has_extension(path, extension));
        let bytes = match path.to_str() {
            Some("open/check.js") => Some(include_str!("check.js").into()),
            Some("open/check.css") => Some(include_str!("check.css").into()),
            _ => self.teachers_page(path).or_else(|| self.stored(path)),
        };
        match kind.zip(bytes) {
            Some((("html", kind), page)) => {
                let page =
                    String::from_utf8_lossy(&page).replacen("</head>", &format!("{BOX}</head>"), 1);
                response(StatusCode::OK, kind, page)
            }
            Some(((_, kind), bytes)) => response(StatusCode::OK, kind, bytes),
            None => refusal(StatusCode::NOT_FOUND, NO_PAGE),
        }
    }

    /// A file of the site. No link leads out of its folder.
    fn stored(&self, path: &Path) -> Option<Vec<u8>> {
        let is_plain = path.components().all(|part| matches!(part, Component::Normal(_)));
        let file = self.folder.join(Some(path).filter(|_| is_plain)?).canonicalize().ok()?;
        let is_users = ["my", "testdata"].iter().any(|it| file.starts_with(self.folder.join(it)));
        fs::read(Some(&file).filter(|it| it.starts_with(&self.folder) && !is_users)?).ok()
    }

    /// The page of a teacher's folder beside the judge, or the first page if it has such to list.
    fn teachers_page(&self, path: &Path) -> Option<Vec<u8>> {
        let project = judge::files::has_extension(path, "html").then(Project::lone)?.ok()?;
        let own = Vec::from_iter(project.problems.iter().filter(|it| !project.holds(it)));
        let judge = format!("judge{}", env::consts::EXE_SUFFIX);
        let book = own.first().and_then(|_| Book::open(&project, &judge).ok())?;
        if path == Path::new("index.html") {
            return Some(book.first_page().1);
        }
        let is_asked = |(problem, locale): &(&Problem, Locale)| {
            path == Path::new(locale.code()).join(links::page_of(&project, problem))
        };
        let (problem, locale) = own.into_iter().cartesian_product(Locale::ALL).find(is_asked)?;
        let ((_, page), _) = book.problem_page(problem, locale);
        Some(page)
    }

    /// Does what `check.js` asks.
    fn act(&self, verb: &str, body: &mut Body) -> Result<Value> {
        let mut bytes = Vec::new();
        body.take(MOST_REQUEST).read_to_end(&mut bytes)?;
        let order: Order = serde_json::from_slice(&bytes).context(Order::TOO_LARGE.0)?;
        ensure!(order.source.len() <= MOST_PROGRAM, Order::TOO_LARGE.of(order.locale()));
        match verb {
            "report" => return Ok(self.jobs.report(order.job)),
            "stop" => return Ok(self.jobs.stop(order.job)),
            _ => {}
        }
        // The folders are read afresh, so that a teacher's new one needs no restart.
        let project = Project::lone()?;
        let names = project.problems.iter().map(|problem| &problem.name);
        let solved = Vec::from_iter(names.filter(|name| self.work.is_solved(name)));
        let Some(problem) = project.problems.iter().find(|it| it.name == order.problem) else {
            return Ok(json!({ "solved": solved }));
        };
        let judged = Statement::by_id(problem).into_iter().filter(|it| it.refusal().is_none());
        let ids = Vec::from_iter(judged.map(|statement| statement.name()));
        ensure!(order.id.iter().all(|id| ids.contains(&&**id)), "{} has no such id", problem.name);
        let shelf = self.work.shelf(&problem.name);
        Ok(match verb {
            "check" => json!({ "job": self.jobs.start(order, shelf)? }),
            "draft" => shelf.keep_draft(&order.source, order.extension()?).map(|()| json!({}))?,
            "version" => {
                shelf.keep_version(&order.source, order.extension()?).map(|_| json!({}))?
            }
            _ => {
                let (source, extension) = shelf.draft().unzip();
                let kept = self.work.whereabouts(order.locale());
                json!({ "solved": solved, "ids": ids, "source": source, "extension": extension, "kept": kept })
            }
        })
    }
}

const NO_PAGE: Words = Words("There is no such page.", "没有这个页面。");

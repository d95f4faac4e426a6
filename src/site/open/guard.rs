//! Keeps out everyone but the browser that was given the secret.
//!
//! The server listens on loopback only. Another user of the computer lacks the secret. Another site
//! in the same browser sends its own `Origin` or, if its name has been made to lead here, its own
//! `Host`.

use super::{refusal, response};
use anyhow::Result;
use judge::Words;
use oxhttp::model::header::{COOKIE, HOST, HeaderName, LOCATION, ORIGIN, SET_COOKIE};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};
use std::net::SocketAddr;

const CLOSED: Words = Words(
    "Open the address that the judge's window shows, or start the judge again.",
    "请打开评测程序窗口里显示的地址，或者重新双击评测程序。",
);

pub struct Guard {
    address: SocketAddr,
    secret: String,
}

impl Guard {
    pub fn new(address: SocketAddr) -> Result<Guard> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(anyhow::Error::msg)?;
        Ok(Guard { address, secret: format!("{:032x}", u128::from_le_bytes(bytes)) })
    }

    /// The address that gives a browser the secret, as a cookie.
    pub fn entrance(&self) -> String {
        format!("http://{}/{}", self.address, self.secret)
    }

    /// The answer to a request that is to go no further.
    pub fn intercept(&self, request: &Request<Body>) -> Option<Response<Body>> {
        let header =
            |name: HeaderName| request.headers().get(name).map(|it| it.to_str().unwrap_or(""));
        let is_own_origin = match header(ORIGIN) {
            Some(origin) => origin == format!("http://{}", self.address),
            None => request.method() == Method::GET,
        };
        if !is_own_origin || header(HOST) != Some(&self.address.to_string()) {
            return Some(refusal(StatusCode::FORBIDDEN, CLOSED));
        }
        // A browser shares its cookies among ports, and two judges may be open at once.
        let cookie = format!("judge-{}={}", self.address.port(), self.secret);
        if request.uri().path().strip_prefix('/') == Some(&self.secret) {
            let mut answer = response(StatusCode::SEE_OTHER, "text/plain", "");
            let cookie = format!("{cookie}; Path=/; HttpOnly; SameSite=Strict");
            for (name, value) in [(SET_COOKIE, &*cookie), (LOCATION, "/index.html")] {
                answer.headers_mut().insert(name, value.parse().expect("it is ASCII"));
            }
            return Some(answer);
        }
        let has_secret = header(COOKIE).is_some_and(|all| all.split("; ").any(|it| it == cookie));
        (!has_secret).then(|| refusal(StatusCode::FORBIDDEN, CLOSED))
    }
}

//! Settles a solution's calls to `flags`, so that its bundle has one search and reads no arguments.

use super::edits::{Edits, indents, range};
use crate::marks::token_ranges;
use anyhow::Result;
use quote::ToTokens;
use std::ops::Range;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Block, Expr, ExprIf, Item, Stmt, Token, UnOp};

#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    Classic,
    Strong,
}

/// A solution without its calls to `flags`.
pub struct Settled {
    pub text: String,
    pub had_two_searches: bool,
}

pub fn settle(text: &str, search: Variant) -> Result<Settled> {
    let file: syn::File = syn::parse_str(text)?;
    let mut settler = Settler { text, search, edits: Edits::new(text), has_chosen: false };
    if module(&file, "flags").is_none() {
        settler.visit_file(&file);
    }
    let (text, had_two_searches) = (settler.edits.apply(), settler.has_chosen);
    let mut edits = Edits::new(&text);
    let other = if search == Variant::Classic { "strong" } else { "classic" };
    // Pruning would drop the other search too, but only after the compiler has read all of it.
    if had_two_searches && let Some(other_search) = module(&syn::parse_str(&text)?, other) {
        let rest = [&text[..other_search.start], &text[other_search.end..]].concat();
        if token_ranges(syn::parse_str(&rest)?).into_iter().all(|token| rest[token] != *other) {
            edits.remove_with_comment(other_search);
        }
    }
    Ok(Settled { text: edits.apply(), had_two_searches })
}

fn module(file: &syn::File, name: &str) -> Option<Range<usize>> {
    file.items.iter().find(|item| matches!(item, Item::Mod(one) if one.ident == name)).map(range)
}

fn calls_flags(expression: &Expr, function: &str) -> bool {
    let Expr::Call(call) = expression else { return false };
    let Expr::Path(callee) = &*call.func else { return false };
    let names = callee.path.segments.iter().rev().map(|segment| segment.ident.to_string());
    names.take(2).eq([function, "flags"])
}

struct Settler<'a> {
    text: &'a str,
    search: Variant,
    edits: Edits<'a>,
    has_chosen: bool,
}

impl Settler<'_> {
    fn value(&mut self, condition: &Expr) -> Option<bool> {
        if let Expr::Unary(unary) = condition
            && let UnOp::Not(_) = unary.op
        {
            return self.value(&unary.expr).map(|value| !value);
        }
        let is_flag = calls_flags(condition, "classic");
        self.has_chosen |= is_flag;
        is_flag.then_some(self.search == Variant::Classic)
    }

    /// The branch that is taken, if the flag decides that and the branch is a block.
    fn branch<'e>(&mut self, choice: &'e ExprIf) -> Option<&'e Block> {
        if self.value(&choice.cond)? {
            return Some(&choice.then_branch);
        }
        match &*choice.else_branch.as_ref()?.1 {
            Expr::Block(otherwise) => Some(&otherwise.block),
            _ => None,
        }
    }

    /// Leaves only `part` of `whole`.
    fn keep(&mut self, whole: Range<usize>, part: Range<usize>) {
        self.edits.replace(whole.start..part.start, "");
        self.edits.replace(part.end..whole.end, "");
    }

    /// Leaves only what is between the braces of `block`, a level further left.
    fn unwrap(&mut self, whole: Range<usize>, block: &Block) {
        let inside = self.inside(block);
        for indent in indents(self.text, block.to_token_stream()) {
            if inside.contains(&indent.start) {
                self.edits.replace(indent.start..indent.start + 4, "");
            }
        }
        self.keep(whole, inside);
    }

    fn inside(&self, block: &Block) -> Range<usize> {
        let Range { start, end } = range(block);
        let rest = self.text[start + 1..end - 1].trim_start();
        let start = end - 1 - rest.len();
        start..start + rest.trim_end().len()
    }
}

impl Visit<'_> for Settler<'_> {
    fn visit_block(&mut self, block: &Block) {
        for (at, statement) in block.stmts.iter().enumerate() {
            let Stmt::Expr(expression, semicolon) = statement else {
                self.visit_stmt(statement);
                continue;
            };
            let is_last = at + 1 == block.stmts.len() && semicolon.is_none();
            // Without its braces, a branch must declare nothing that later statements would see.
            let is_plain = |one: &Stmt| matches!(one, Stmt::Expr(_, Some(_)) | Stmt::Macro(_));
            match expression {
                _ if calls_flags(expression, "check") => self.edits.remove(range(statement)),
                Expr::If(choice) => match self.branch(choice) {
                    Some(branch) if is_last || branch.stmts.iter().all(is_plain) => {
                        self.unwrap(range(statement), branch);
                        self.visit_block(branch);
                    }
                    None if choice.else_branch.is_none()
                        && self.value(&choice.cond) == Some(false) =>
                    {
                        self.edits.remove_with_comment(range(statement));
                    }
                    _ => self.visit_expr(expression),
                },
                _ => self.visit_expr(expression),
            }
        }
    }

    fn visit_expr(&mut self, expression: &Expr) {
        if let Some(value) = self.value(expression) {
            return self.edits.replace(range(expression), value.to_string());
        }
        let Expr::If(choice) = expression else { return visit::visit_expr(self, expression) };
        let Some(branch) = self.branch(choice) else { return visit::visit_expr_if(self, choice) };
        let whole = range(choice);
        let (before, after) = (self.text[..whole.start].trim_end(), &self.text[whole.end..]);
        let stands_alone = (before.ends_with(['(', ',']) || before.ends_with(" ="))
            && after.trim_start().starts_with([';', ',', ')']);
        match &branch.stmts[..] {
            [Stmt::Expr(only, None)]
                if stands_alone && range(only).end == self.inside(branch).end =>
            {
                self.unwrap(whole.clone(), branch);
                if before.ends_with('=') {
                    self.edits.replace(before.len()..whole.start, " ");
                }
            }
            _ => self.keep(whole, range(branch)),
        }
        self.visit_block(branch);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }
}

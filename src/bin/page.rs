//! The page of the browser app.

fn main() {
    ninefold::web::page::start();
}

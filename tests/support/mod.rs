pub mod discord;
pub mod magisterium;
pub mod matrix;
pub mod stand_in;
pub mod time;

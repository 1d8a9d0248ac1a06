//! What holds for any edition, any options and any play.

mod bookkeeping;
mod forecasts;
mod legality;
mod moves;
mod record;
mod secrecy;

//! What holds for any edition, any options and any play.

mod bookkeeping;
mod drafts;
mod forecasts;
mod legality;
mod moves;
mod record;
mod secrecy;

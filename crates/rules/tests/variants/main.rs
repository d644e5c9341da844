//! Games that Baize does not offer, each as one literal, to show that the table can hold them.

mod agnes_sorel;
mod reference;
mod support;
mod yukon;

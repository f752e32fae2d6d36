mod camera;
mod captions;
mod films;
mod journeys;
mod refusals;
mod support;

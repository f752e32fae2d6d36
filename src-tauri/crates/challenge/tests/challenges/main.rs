mod camera;
mod journeys;
mod refusals;
mod support;

//! Messages by way of another node, for a browser that can reach only one.
